"""Seeing stored work through the back room.

Any number of processes may do the rounds. One takes an errand up by moving its `due_at` on, and
keeps doing so while the search lasts. If that process dies, the errand falls due for another.
"""

import logging
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db import transaction
from django.db.models import F, Min, QuerySet

from game.jobs import clock, worker_pool
from game.jobs.models import Job
from poolsite.common import outages
from poolsite.common.errors import Refusal

logger = logging.getLogger(__name__)

LEASE = 4.0
RETRY_AFTER = 2.0
MOST_FAILURES = 3

E = TypeVar("E", bound=Job)
Search = tuple[Callable[..., Any], *tuple[Any, ...]]  # A function, and its arguments.


@dataclass
class _Lease:
    errand_id: int
    until: float
    answer: Future[Any]


class Runner(ABC, Generic[E]):
    """Has one errand in hand for each player at most, so players take turns."""

    lane: worker_pool.Queue
    model: type[E]

    def __init__(self) -> None:
        self._leases: dict[int, _Lease] = {}  # By player.

    @abstractmethod
    def search(self, errand: E) -> Search:
        """Say what the back room is to work out next."""

    @abstractmethod
    def keep(self, errand: E, found: Any, now: float) -> None:
        """Store what it found, and set `due_at` anew. The errand's row is locked."""

    @abstractmethod
    def give_up(self, errand: E, now: float) -> None:
        """Do without the search, which has failed too often. No row is locked."""

    def wanted(self, now: float) -> QuerySet[E]:
        """Return the errands that are unfinished, and that somebody is waiting for."""
        return self.model._default_manager.exclude(due_at=None)

    def do_rounds(self) -> bool:
        """Move each errand on as far as it can go now, and say whether there were any."""
        now = clock.now()
        if is_busy := bool(self._leases) or self.wanted(now).exists():
            self.advance(now)
        return is_busy

    def advance(self, now: float) -> None:
        for player_id, lease in list(self._leases.items()):
            if lease.answer.done():
                del self._leases[player_id]
                self._collect(lease, now)
            elif lease.until - now < LEASE / 2 and self._lease(lease.errand_id, lease.until, now):
                lease.until = now + LEASE
        due = self.wanted(now).filter(due_at__lte=now).exclude(player__in=list(self._leases))
        players = due.values_list("player").annotate(since=Min("due_at")).order_by("since")
        for player_id, _ in players[: worker_pool.MAX_WAITING - len(self._leases)]:
            oldest = due.filter(player=player_id).order_by("due_at").values_list("pk", "due_at")
            for errand_id, due_at in oldest[:1]:
                if self._lease(errand_id, due_at, now):
                    self._take_up(errand_id, now)

    def fail(self, errand: QuerySet[E], now: float, **changes: Any) -> None:
        """Count the exception in hand against an errand, unless the database is to blame."""
        if outages.is_outage(sys.exception()):
            return
        errand.update(failures=F("failures") + 1, due_at=now + RETRY_AFTER, **changes)

    def _row(self, errand_id: int, due_at: float | None) -> QuerySet[E]:
        """Find an errand, unless it has ended or another process has taken it since."""
        return self.model._default_manager.filter(pk=errand_id, due_at=due_at)

    def _lease(self, errand_id: int, due_at: float | None, now: float) -> bool:
        return self._row(errand_id, due_at).update(due_at=now + LEASE) > 0

    def _take_up(self, errand_id: int, now: float) -> None:
        row = self._row(errand_id, now + LEASE)
        if (errand := row.first()) is None:
            return
        try:
            if errand.failures >= MOST_FAILURES:
                logger.error("Gave up on %s", errand)
                self.give_up(errand, now)
                return
            answer = worker_pool.think(self.lane, errand.player_id, *self.search(errand))
        except Exception:
            # One bad errand must not hold up the rest.
            logger.exception("Could not begin %s", errand)
            self.fail(row, now)
        else:
            self._leases[errand.player_id] = _Lease(errand.pk, now + LEASE, answer)

    def _collect(self, lease: _Lease, now: float) -> None:
        row = self._row(lease.errand_id, lease.until)
        try:
            found = lease.answer.result()
            with transaction.atomic():
                if errand := row.select_for_update().first():
                    self.keep(errand, found, now)
        except Refusal:  # The back room has logged why.
            self.fail(row, now)
        except Exception:
            logger.exception("Could not keep what the %s lane found", self.lane)
            self.fail(row, now)
