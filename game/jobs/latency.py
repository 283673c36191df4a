"""Measuring whether this process is too slow to serve its players."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SLOW = 1.0  # Seconds.
RECOVERY = 3.0  # Seconds without slow work, after which a slow spell is over.


class LatencyMonitor:
    """Times the work that players wait for. Work counts as slow before it has finished."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._due: dict[object, float] = {}
        self._slow_at = self._spell_began = -math.inf

    @contextmanager
    def measure(self, expected: float = 0.0) -> Iterator[None]:
        """Time a block, in any thread. Its first `expected` seconds are not a delay."""
        key = object()
        self._due[key] = due = self._now() + expected
        try:
            yield
        finally:
            if (now := self._now()) - due > SLOW:
                if not 0 <= now - self._slow_at <= RECOVERY:
                    self._spell_began = due
                self._slow_at = now
            del self._due[key]

    def delay(self) -> float:
        """Return by how many seconds the oldest unfinished work is late."""
        # A copy, since other threads change the dictionary.
        return max(0.0, self._now() - min(self._due.copy().values(), default=math.inf))

    def slow_for(self) -> float:
        """Return how many seconds the present slow spell has lasted."""
        is_recent = 0 <= self._now() - self._slow_at <= RECOVERY
        return max(self.delay(), self._slow_at - self._spell_began if is_recent else 0.0)

    def was_slow_since(self, moment: float) -> bool:
        # A slow spell lies in the future only if the system clock has been set back.
        return self.delay() > SLOW or moment <= self._slow_at <= self._now()
