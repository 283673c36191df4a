"""Who is at a table. Presence is a lease: noted in memory, and written in batches."""

import threading
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Exists, OuterRef

from accounts.models import Player
from game.jobs import clock
from game.play import hooks
from game.play.models import Seat, Spectator, Table
from game.table.snapshot import seconds
from poolsite.common.queries import ReadMany

SPECTATOR_LEASE = 5.0

Visit = tuple[int, int]  # (table id, player id)


@dataclass(frozen=True)
class TableStatus:
    """What a heartbeat says of a table."""

    version: int
    chat_revision: int
    has_audience: bool  # Whether anyone watches, asks to, or is in the call.
    idle: list[float | None]  # By seat.
    balances: dict[int, int]  # By player id: those seated, and the spectators asked about.


def _has_audience() -> Any:
    rows = (model._default_manager.filter(table=OuterRef("pk")) for model in hooks.audience_models)
    return reduce(or_, (Exists(each) for each in rows))


_STATUS = ReadMany(
    lambda ids: Table.objects.filter(pk__in=ids).values_list(
        "pk", "version", "chat__revision", _has_audience()
    )
)
_SEATS = ReadMany(
    lambda ids: Seat.objects.filter(table__in=ids).values_list(
        "table", "player", "index", "seen_at", "player__kind", "player__wallet__balance"
    )
)
_BALANCES = ReadMany(
    lambda ids: Player.objects.filter(pk__in=ids).values_list("pk", "wallet__balance")
)
_SEAT_IDS = ReadMany(
    lambda ids: Seat.objects.filter(table__in=ids).values_list("pk", "table", "player")
)


class Presence:
    """When one process last heard from each player at each table, until that is written."""

    def __init__(self) -> None:
        self._heard: dict[Visit, float] = {}
        self._lock = threading.Lock()

    def note(self, visit: Visit, now: float) -> None:
        with self._lock:
            self._heard[visit] = now

    def seen_at(self, visit: Visit, written: float) -> float:
        """Return when a seated player was last heard from, counting what is not yet written."""
        return max(written, self._heard.get(visit, written))

    def flush(self) -> None:
        """Write what has been noted to the seats."""
        with self._lock:
            batch = dict(self._heard)
        seats_by_second = defaultdict(list)
        for seat_id, table_id, player_id in _SEAT_IDS.rows([table_id for table_id, _ in batch]):
            if (heard := batch.get((table_id, player_id))) is not None:
                seats_by_second[int(heard)].append((heard, seat_id))
        for seats in seats_by_second.values():
            latest = max(heard for heard, _ in seats)
            stale = Seat.objects.filter(
                pk__in=[seat_id for _, seat_id in seats], seen_at__lt=latest
            )
            stale.update(seen_at=latest)
        with self._lock:
            for visit, heard in batch.items():
                if self._heard.get(visit) == heard:
                    del self._heard[visit]


current = Presence()  # This process's. A test puts its own in its place.


def renew(visits: Collection[Visit]) -> dict[int, TableStatus]:
    """Count each open socket as presence, in a seat or else as a spectator.

    Return the status of the tables visited, leaving out any that no longer exists.
    """
    now = clock.now()
    statuses = {
        pk: TableStatus(version, revision or 0, bool(has_audience), [None, None], {})
        for pk, version, revision, has_audience in _STATUS.rows([table for table, _ in visits])
    }
    watching = {visit for visit in visits if visit[0] in statuses}
    for table_id, player_id, index, written, kind, balance in _SEATS.rows(list(statuses)):
        visit = (table_id, player_id)
        if visit in visits:
            watching.discard(visit)
            current.note(visit, now)
        idle = (
            0.0 if kind == Player.Kind.COMPUTER else seconds(now - current.seen_at(visit, written))
        )
        statuses[table_id].idle[index] = idle
        statuses[table_id].balances[player_id] = balance
    balances = {row[0]: row[1] for row in _BALANCES.rows(player for _, player in watching)}
    for table_id, player_id in watching:
        statuses[table_id].balances[player_id] = balances[player_id]
    Spectator.objects.bulk_create(
        [Spectator(table_id=table, player_id=player, seen_at=now) for table, player in watching],
        update_conflicts=True,
        unique_fields=["table", "player"],
        update_fields=["seen_at"],
    )
    return statuses


def forget_spectators(now: float) -> None:
    lapsed = Spectator.objects.filter(seen_at__lt=now - SPECTATOR_LEASE)
    if lapsed.exists():
        lapsed.delete()
