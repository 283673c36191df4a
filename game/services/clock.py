"""Hall time: the clock of every deadline. It stands still while no server is running.

Each server process records a pulse twice a second. A longer silence is an outage, which the clock
skips, so that no table has to be touched to give the time back.
"""

import time

from django.db import transaction

from game.models import HallClock

OUTAGE = 2.0  # A silence longer than this is an outage.
GRACE = 3.0  # The clock waits this much longer after one, while pages reconnect.

_last_pulse: HallClock | None = None


def wall_time() -> float:
    return time.time()


def now() -> float:
    """Return hall time. Call it before locking a table: it may have an outage to record."""
    wall = wall_time()
    last = _last_pulse
    if last is None or _is_outage(last, wall):
        return pulse()
    return _reading(last, wall)


def pulse() -> float:
    """Record that a server is running, and return hall time."""
    global _last_pulse
    with transaction.atomic():
        start = wall_time()
        clock, _ = HallClock.objects.select_for_update().get_or_create(
            pk=1, defaults={"reading": start, "pulsed_at": start, "paused_until": start}
        )
        wall = wall_time()
        if _is_outage(clock, wall):
            clock.paused_until = wall + GRACE
        clock.reading = _reading(clock, wall)
        clock.pulsed_at = wall
        clock.save(force_update=True)
    _last_pulse = clock
    return clock.reading


def _is_outage(clock: HallClock, wall: float) -> bool:
    # A system clock that is set forwards or back looks the same, and is skipped the same way.
    return abs(wall - clock.pulsed_at) > OUTAGE


def _reading(clock: HallClock, wall: float) -> float:
    return clock.reading + max(0.0, wall - max(clock.pulsed_at, clock.paused_until))
