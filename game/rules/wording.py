"""Pieces of the referee's sentences."""

from collections.abc import Sequence


def name(seat: int) -> str:
    """Stand in for a player's name, which `Verdict.explanation.format(*names)` fills in."""
    return f"{{{seat}}}"


def ball_list(balls: Sequence[str]) -> str:
    """Return "the 3", "the 3 and 5" or "the 3, 5 and 9"."""
    *most, last = balls
    return f"the {', '.join(most)} and {last}" if most else f"the {last}"
