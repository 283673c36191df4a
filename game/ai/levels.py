"""How well each of the computer's players strikes the ball, and how hard it thinks."""

import math
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    """Errors are the standard deviations of Gaussians."""

    name: str
    blurb: str
    aim_error: float  # Radians.
    speed_error: float  # Of the speed.
    tip_error: float  # Of the ball's radius, each way.
    budget: int  # The most shots simulated for one decision.
    spin: float = 0.48  # The furthest from the centre that it strikes, in radii.
    is_wily: bool = True  # Whether it looks for combinations, safeties and side spin.
    strain: float = 0.0  # What each m/s beyond a comfortable pace adds to its errors.
    lapses: float = 0.0  # The share of strokes that go far wrong.

    @property
    def title(self) -> str:
        return self.name.title()


_ = math.radians
LEVELS: Mapping[str, Level] = {
    level.name: level
    for level in (
        Level("novice", "Has just picked up a cue.", _(0.8), 0.2, 0.07, 300, 0.1, False, 0.2, 0.08),
        Level("beginner", "Pots the easy ones.", _(0.55), 0.14, 0.05, 700, 0.25, False, 0.15, 0.05),
        Level("club", "Thinks of the next ball.", _(0.4), 0.1, 0.04, 1200, 0.35, True, 0.12, 0.03),
        Level(
            "league", "Plays position, or safe.", _(0.29), 0.07, 0.03, 2000, 0.4, True, 0.1, 0.02
        ),
        Level("ace", "Punishes a loose shot.", _(0.21), 0.05, 0.02, 3200, strain=0.06),
        Level("pro", "Often clears the table.", _(0.155), 0.035, 0.012, 5000, strain=0.03),
        Level("legend", "Expects to run every rack.", _(0.1), 0.02, 0.004, 16000),
    )
}
DEFAULT_LEVEL = "club"
# The player whom the coach and the chance of potting have in mind.
STEADY = Level("steady", "", _(0.15), 0.03, 0.0, 8000)
