"""What visitors without an account may cost. Each process counts for itself."""

import threading
from functools import lru_cache

from game.services.pace import Bucket
from game.table.refusals import Code, Refusal

LOOKS_PER_SECOND, LOOKS_AT_ONCE = 20, 200
# Drawing a preview or writing an export takes a hundred times as long as a look.
CHORE_SECONDS, CHORES_AT_ONCE = 5, 10
ALL_CHORES_PER_SECOND, ALL_CHORES_AT_ONCE = 1, 30

_lock = threading.Lock()


@lru_cache(maxsize=10_000)
def _bucket(whose: str, rate: float, burst: int) -> Bucket:
    return Bucket(rate, burst)


def charge_look(address: str) -> None:
    with _lock:
        allowed = _bucket(address, LOOKS_PER_SECOND, LOOKS_AT_ONCE).take()
    if not allowed:
        detail = f"Slow down: the limit for replays is {LOOKS_PER_SECOND} requests a second."
        raise Refusal(Code.RATE_LIMITED, detail)


def charge_chore(asker: str) -> None:
    """Count a preview or an export against one address or player, and against everybody."""
    with _lock:
        if not _bucket(asker, 1 / CHORE_SECONDS, CHORES_AT_ONCE).take():
            fault = f"The limit is one export or preview every {CHORE_SECONDS} seconds."
        elif not _bucket("everybody", ALL_CHORES_PER_SECOND, ALL_CHORES_AT_ONCE).take():
            fault = "The site is busy with other exports and previews."
        else:
            return
    raise Refusal(Code.RATE_LIMITED, f"{fault} Try again shortly.", wait=CHORE_SECONDS)


def forget_everybody() -> None:
    _bucket.cache_clear()
