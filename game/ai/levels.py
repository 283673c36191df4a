"""How well each of the computer's players strikes the ball, and how hard it thinks."""

import math
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    """Errors are standard deviations."""

    name: str
    blurb: str
    aim_error: float  # Radians.
    speed_error: float  # Of the speed.
    tip_error: float  # Of the ball's radius, each way.
    budget: int  # Shots simulated for one decision.

    @property
    def title(self) -> str:
        return self.name.title()


def _level(name: str, blurb: str, aim: float, speed: float, tip: float, budget: int) -> Level:
    return Level(name, blurb, math.radians(aim), speed, tip, budget)


LEVELS: Mapping[str, Level] = {
    level.name: level
    for level in (
        _level("novice", "Has just picked up a cue.", 1.5, 0.16, 0.06, 300),
        _level("beginner", "Pots the easy ones.", 1.0, 0.12, 0.05, 600),
        _level("club", "Thinks of the next ball.", 0.65, 0.09, 0.04, 1500),
        _level("league", "Plays position, and plays safe.", 0.42, 0.065, 0.03, 3000),
        _level("ace", "Punishes a loose shot.", 0.28, 0.045, 0.02, 5000),
        _level("pro", "Often clears the table.", 0.18, 0.032, 0.012, 8000),
        _level("legend", "Expects to run every rack.", 0.1, 0.02, 0.005, 20000),
    )
}
DEFAULT_LEVEL = "club"
# The player whom the coach has in mind.
STEADY = _level("steady", "", 0.15, 0.03, 0.0, 10000)
