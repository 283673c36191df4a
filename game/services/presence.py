"""Who is at a table. Presence is a lease: noted in memory, and written in batches."""

import threading
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import F

from accounts.models import Player
from game.models import Seat, Spectator, Table
from game.services import clock
from game.table.snapshot import seconds

SPECTATOR_LEASE = 5.0

Visit = tuple[int, int]  # (table id, player id)


@dataclass(frozen=True)
class Vitals:
    """What a heartbeat says of a table."""

    version: int
    idle: list[float | None]  # By seat.


_heard: dict[Visit, float] = {}
_lock = threading.Lock()


def note(visit: Visit, now: float) -> None:
    with _lock:
        _heard[visit] = now


def seen_at(visit: Visit, written: float) -> float:
    """Return when a seated player was last heard from, counting what is not yet written."""
    return max(written, _heard.get(visit, written))


def flush() -> None:
    """Write what has been noted to the seats."""
    with _lock:
        batch = dict(_heard)
    seats_by_second = defaultdict(list)
    rows = Seat.objects.filter(player__in={player_id for _, player_id in batch})
    for seat_id, table_id, player_id in rows.values_list("pk", "table", "player"):
        if (heard := batch.get((table_id, player_id))) is not None:
            seats_by_second[int(heard)].append((heard, seat_id))
    for seats in seats_by_second.values():
        latest = max(heard for heard, _ in seats)
        stale = Seat.objects.filter(pk__in=[seat_id for _, seat_id in seats], seen_at__lt=latest)
        stale.update(seen_at=latest)
    with _lock:
        for visit, heard in batch.items():
            if _heard.get(visit) == heard:
                del _heard[visit]


def renew(visits: Collection[Visit]) -> dict[int, Vitals]:
    """Count each open socket as presence, in a seat or else as a spectator.

    Return the vitals of the tables visited, leaving out any that no longer exists.
    """
    now = clock.now()
    tables = Table.objects.filter(pk__in={table_id for table_id, _ in visits})
    vitals = {
        pk: Vitals(version, [None, None]) for pk, version in tables.values_list("pk", "version")
    }
    watching = {visit for visit in visits if visit[0] in vitals}
    for seat in Seat.objects.filter(table__in=vitals).annotate(kind=F("player__kind")):
        visit = (seat.table_id, seat.player_id)
        if visit in visits:
            watching.discard(visit)
            note(visit, now)
        idle = 0.0 if seat.kind == Player.Kind.COMPUTER else seconds(now - seen_at(visit, seat.seen_at))
        vitals[seat.table_id].idle[seat.index] = idle
    Spectator.objects.bulk_create(
        [Spectator(table_id=table, player_id=player, seen_at=now) for table, player in watching],
        update_conflicts=True,
        unique_fields=["table", "player"],
        update_fields=["seen_at"],
    )
    return vitals


def forget_spectators(now: float) -> None:
    lapsed = Spectator.objects.filter(seen_at__lt=now - SPECTATOR_LEASE)
    if lapsed.exists():
        lapsed.delete()
