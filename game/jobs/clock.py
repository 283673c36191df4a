"""The game clock, which times every deadline. It stands still while players cannot be served.

Each server process records a tick twice a second. A longer silence is an outage, which the clock
skips, so that no table has to be touched to give the time back. A process that can tick but
cannot serve, because it is overloaded or its writes fail, holds the clock.
"""

import time
from datetime import UTC, datetime

from django.db import connection, transaction

from game.jobs.latency import LatencyMonitor
from game.jobs.models import GameClock
from poolsite.common import outages

OUTAGE = 2.0  # A silence longer than this is an outage.
GRACE = 3.0  # The clock waits this much longer after one, while pages reconnect.

_last_tick: GameClock | None = None
_is_hold_wanted = False
_is_stopped = False


def wall_time() -> float:
    return time.time()


latency = LatencyMonitor(lambda: wall_time())


def wall_now() -> datetime:
    return datetime.fromtimestamp(wall_time(), UTC)


def now() -> float:
    """Return game-clock time. Call it before locking a table: it may have an outage to record."""
    wall = wall_time()
    last = _last_tick
    if last is None or _is_outage(last, wall):
        return tick()
    # No deadline may pass between the start of a hold and the tick that records it.
    return last.reading if _must_hold(last) else _reading(last, wall)


def hold() -> None:
    """Have the next tick stop every clock on the site for `GRACE`."""
    global _is_hold_wanted
    _is_hold_wanted = True


def is_stopped() -> bool:
    """Say whether this server found the database down or full when it last tried to tick."""
    return _is_stopped


def is_overloaded() -> bool:
    """Say whether this server is holding the clock for more than a passing delay."""
    return latency.slow_for() > GRACE


def keep_going() -> None:
    """Tick, as a server does twice a second, and note whether that could be done."""
    global _is_stopped, _is_hold_wanted
    is_held = _last_tick is None or _must_hold(_last_tick)
    try:
        tick(is_held)
    except Exception as error:
        _is_stopped, _is_hold_wanted = outages.is_outage(error), True
        # The pool would otherwise find its dead connections one by one, with ever longer waits.
        if pool := getattr(connection, "pool", None):
            pool.drain()
        raise
    _is_stopped = False
    if is_held:
        _is_hold_wanted = False


def tick(is_held: bool = False) -> float:
    """Record that a server is running, and return game-clock time."""
    global _last_tick
    with transaction.atomic():
        start = wall_time()
        clock, _ = GameClock.objects.select_for_update().get_or_create(
            pk=1, defaults={"reading": start, "ticked_at": start, "paused_until": start}
        )
        wall = wall_time()
        if is_held or _is_outage(clock, wall):
            clock.paused_until = wall + GRACE
        clock.reading = _reading(clock, wall)
        clock.ticked_at = wall
        clock.save(force_update=True)
    _last_tick = clock
    return clock.reading


def _must_hold(last: GameClock) -> bool:
    return _is_hold_wanted or latency.was_slow_since(last.ticked_at)


def _is_outage(clock: GameClock, wall: float) -> bool:
    # A system clock that is set forwards or back looks the same, and is skipped the same way.
    return abs(wall - clock.ticked_at) > OUTAGE


def _reading(clock: GameClock, wall: float) -> float:
    return clock.reading + max(0.0, wall - max(clock.ticked_at, clock.paused_until))
