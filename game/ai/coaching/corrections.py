"""Corrections that a review has given, as data, so that no later advice contradicts them."""

from dataclasses import dataclass

from game.physics import Stroke

NOTICEABLE = 0.06  # Of the ball's radius. Less spin than this is called none.
RAISED = 0.2  # rad


@dataclass(frozen=True)
class Correction:
    """Each number is a direction, and 0 where nothing was said."""

    pace: int = 0  # Firmer is positive.
    turn: int = 0  # Of the cue. Left is positive.
    cut: int = 0  # Thinner is positive.
    no_side: bool = False
    level: bool = False

    def clashes(self, played: Stroke, advised: Stroke) -> set[str]:
        """Name the fields of `advised` that go against this correction of `played`."""
        against = {
            "speed": self.pace and self.pace * (advised.speed - played.speed) <= 0,
            "side": self.no_side and spin_of(advised.side),
            "elevation": self.level and advised.elevation >= RAISED,
        }
        return {name for name, clashes in against.items() if clashes}


NO_CORRECTION = Correction()


def spin_of(offset: float) -> int:
    """Return the direction of a tip offset, or 0 if it is too small to mention."""
    return 0 if abs(offset) < NOTICEABLE else sign(offset)


def sign(number: float) -> int:
    return int(number > 0) - int(number < 0)
