"""How fast one player may call. Play is limited by player, since many share an address."""

import threading
import time

from game.table.refusals import Code, Refusal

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

    def is_full(self) -> bool:
        self._refill()
        return self._tokens >= self.burst

    def _refill(self) -> None:
        now = time.monotonic()
        self._tokens = min(self.burst, self._tokens + (now - self._filled_at) * self.rate)
        self._filled_at = now


_buckets: dict[int, Bucket] = {}
_lock = threading.Lock()


def charge(player_id: int) -> None:
    """Count one call, or refuse it."""
    with _lock:
        if player_id not in _buckets:
            _buckets[player_id] = Bucket(CALLS_PER_SECOND, BURST)
        allowed = _buckets[player_id].take()
    if not allowed:
        raise Refusal(
            Code.RATE_LIMITED,
            f"Slow down: the limit is {CALLS_PER_SECOND} calls a second.",
        )


def forget_the_quiet() -> None:
    with _lock:
        for player_id in [player_id for player_id, bucket in _buckets.items() if bucket.is_full()]:
            del _buckets[player_id]
