"""Rate limits for visitors without an account."""

from poolsite.common import rate_limits
from poolsite.common.errors import Code, Refusal

LOOKS_PER_SECOND, LOOKS_AT_ONCE = 20, 200
# Drawing a preview or writing an export takes a hundred times as long as a look.
CHORE_SECONDS, CHORES_AT_ONCE = 5, 10
ALL_CHORES_PER_SECOND, ALL_CHORES_AT_ONCE = 1, 30


def charge_look(address: str) -> None:
    if not rate_limits.allows(f"looks {address}", LOOKS_PER_SECOND, LOOKS_AT_ONCE):
        detail = f"Slow down: the limit for replays is {LOOKS_PER_SECOND} requests a second."
        raise Refusal(Code.RATE_LIMITED, detail)


def charge_chore(asker: str) -> None:
    """Count a preview or an export against one address or player, and against everybody."""
    if not rate_limits.allows(f"chores {asker}", 1 / CHORE_SECONDS, CHORES_AT_ONCE):
        fault = f"The limit is one export or preview every {CHORE_SECONDS} seconds."
    elif not rate_limits.allows("all chores", ALL_CHORES_PER_SECOND, ALL_CHORES_AT_ONCE):
        fault = "The site is busy with other exports and previews."
    else:
        return
    raise Refusal(Code.RATE_LIMITED, f"{fault} Try again shortly.", wait=CHORE_SECONDS)
