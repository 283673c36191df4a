"""A database job queue with leases. Jobs run in the worker pool.

Any number of processes may poll. One takes a job by moving its `due_at` on, and
keeps doing so while the search lasts. If that process dies, the job falls due for another.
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
    job_id: int
    until: float
    answer: Future[Any]


class Runner(ABC, Generic[E]):
    """Has one job in hand for each player at most, so players take turns."""

    queue: worker_pool.Queue
    model: type[E]

    def __init__(self) -> None:
        self._leases: dict[int, _Lease] = {}  # By player.

    @abstractmethod
    def search(self, job: E) -> Search:
        """Say what the worker pool is to work out next."""

    @abstractmethod
    def keep(self, job: E, found: Any, now: float) -> None:
        """Store what it found, and set `due_at` anew. The job's row is locked."""

    @abstractmethod
    def give_up(self, job: E, now: float) -> None:
        """Do without the search, which has failed too often. No row is locked."""

    def wanted(self, now: float) -> QuerySet[E]:
        """Return the jobs that are unfinished, and that somebody is waiting for."""
        return self.model._default_manager.exclude(due_at=None)

    def poll(self) -> bool:
        """Move each job on as far as it can go now, and say whether there were any."""
        now = clock.now()
        if is_busy := bool(self._leases) or self.wanted(now).exists():
            self.advance(now)
        return is_busy

    def advance(self, now: float) -> None:
        for player_id, lease in list(self._leases.items()):
            if lease.answer.done():
                del self._leases[player_id]
                self._collect(lease, now)
            elif lease.until - now < LEASE / 2 and self._lease(lease.job_id, lease.until, now):
                lease.until = now + LEASE
        due = self.wanted(now).filter(due_at__lte=now).exclude(player__in=list(self._leases))
        players = due.values_list("player").annotate(since=Min("due_at")).order_by("since")
        for player_id, _ in players[: worker_pool.MAX_WAITING - len(self._leases)]:
            oldest = due.filter(player=player_id).order_by("due_at").values_list("pk", "due_at")
            for job_id, due_at in oldest[:1]:
                if self._lease(job_id, due_at, now):
                    self._take_up(job_id, now)

    def fail(self, job: QuerySet[E], now: float, **changes: Any) -> None:
        """Count the exception in hand against a job, unless the database is to blame."""
        if outages.is_outage(sys.exception()):
            return
        job.update(failures=F("failures") + 1, due_at=now + RETRY_AFTER, **changes)

    def _row(self, job_id: int, due_at: float | None) -> QuerySet[E]:
        """Find a job, unless it has ended or another process has taken it since."""
        return self.model._default_manager.filter(pk=job_id, due_at=due_at)

    def _lease(self, job_id: int, due_at: float | None, now: float) -> bool:
        return self._row(job_id, due_at).update(due_at=now + LEASE) > 0

    def _take_up(self, job_id: int, now: float) -> None:
        row = self._row(job_id, now + LEASE)
        if (job := row.first()) is None:
            return
        try:
            if job.failures >= MOST_FAILURES:
                logger.error("Gave up on %s", job)
                self.give_up(job, now)
                return
            answer = worker_pool.submit(self.queue, job.player_id, *self.search(job))
        except Exception:
            # One bad job must not hold up the rest.
            logger.exception("Could not begin %s", job)
            self.fail(row, now)
        else:
            self._leases[job.player_id] = _Lease(job.pk, now + LEASE, answer)

    def _collect(self, lease: _Lease, now: float) -> None:
        row = self._row(lease.job_id, lease.until)
        try:
            found = lease.answer.result()
            with transaction.atomic():
                if job := row.select_for_update().first():
                    self.keep(job, found, now)
        except Refusal:  # The worker pool has logged why.
            self.fail(row, now)
        except Exception:
            logger.exception("Could not keep what the %s queue found", self.queue)
            self.fail(row, now)
