"""Rate limits on a player's calls. Play is limited by player, since many share an address."""

import threading
import time
from collections import Counter

from poolsite.common.errors import Code, Refusal

CALLS_PER_SECOND = 100
BURST = 400


class Bucket:
    """Allows `rate` a second on average, and `burst` at once."""

    def __init__(self, rate: float, burst: float) -> None:
        self.rate, self.burst = rate, burst
        self._tokens = burst
        self._filled_at = time.monotonic()

    def take(self) -> bool:
        self._refill()
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def owe(self, count: int) -> None:
        """Take even what is not there, so that an excess is paid for by waiting."""
        self._refill()
        self._tokens -= count

    def is_full(self) -> bool:
        self._refill()
        return self._tokens >= self.burst

    def _refill(self) -> None:
        now = time.monotonic()
        self._tokens = min(self.burst, self._tokens + (now - self._filled_at) * self.rate)
        self._filled_at = now


Limit = tuple[str, float, float]  # Whose it is, its rate and its burst.
Spending = list[tuple[Limit, int]]

_buckets: dict[Limit, Bucket] = {}
_unreported: Counter[Limit] | None = None  # Kept only in a process that has peers to tell.
_lock = threading.Lock()


def charge(player_id: int) -> None:
    """Count one call, or refuse it."""
    if not allows(f"player {player_id}", CALLS_PER_SECOND, BURST):
        raise Refusal(
            Code.RATE_LIMITED,
            f"Slow down: the limit is {CALLS_PER_SECOND} calls a second.",
        )


def allows(whose: str, rate: float, burst: float) -> bool:
    """Count one against a limit that all the site's processes share, if there is room."""
    limit = (whose, rate, burst)
    with _lock:
        is_allowed = _bucket(limit).take()
        if is_allowed and _unreported is not None:
            _unreported[limit] += 1
    return is_allowed


def take_spending() -> Spending:
    """Return what has been allowed here since this was last called."""
    global _unreported
    with _lock:
        spent, _unreported = _unreported, Counter()
    return list(spent.items()) if spent else []


def add_spending(spent: Spending) -> None:
    """Count what another process has allowed."""
    with _lock:
        for (whose, rate, burst), count in spent:
            _bucket((whose, rate, burst)).owe(count)


def forget_the_quiet() -> None:
    with _lock:
        for limit in [limit for limit, bucket in _buckets.items() if bucket.is_full()]:
            del _buckets[limit]


def _bucket(limit: Limit) -> Bucket:
    if limit not in _buckets:
        _buckets[limit] = Bucket(*limit[1:])
    return _buckets[limit]
