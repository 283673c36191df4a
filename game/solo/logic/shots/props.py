"""The groups of balls that trick shots are built from. Dials from 0 to 1 set each one up."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from game.physics import Point
from game.physics.plane import bearing, beyond
from game.solo.logic.shots.conditions import TABLE

Dials = Iterator[float]
Span = tuple[float, float]
Placed = list[tuple[Point, int]]  # Each ball, and the pocket that it is meant for.

BALL = 2 * TABLE.ball_radius
FROZEN = BALL + 2e-4  # Between centres; rounding to 0.1 mm cannot make such balls overlap.


def dialled(dials: Dials, low: float, high: float) -> float:
    return low + (high - low) * next(dials)


def mouth(pocket: int) -> Point:
    return TABLE.pockets[pocket].entrance


def facing(pocket: int) -> float:
    """Return the heading from a pocket straight out onto the table."""
    return bearing(TABLE.pockets[pocket].centre, mouth(pocket))


class Prop(ABC):
    @abstractmethod
    def set_up(self, dials: Dials) -> Placed:
        """Return the balls, beginning with the one that the cue ball is to meet."""


@dataclass(frozen=True)
class Hanger(Prop):
    """A ball at the mouth of a pocket."""

    pocket: int

    def set_up(self, dials: Dials) -> Placed:
        out = facing(self.pocket)
        place = beyond(mouth(self.pocket), out, dialled(dials, 0.015, 0.08))
        return [(beyond(place, out + math.pi / 2, dialled(dials, -0.025, 0.025)), self.pocket)]


@dataclass(frozen=True)
class Train(Prop):
    """Balls in line with a pocket. `reach` is to the nearest, and `slant` is in degrees."""

    pocket: int
    count: int
    reach: Span
    slant: Span = (0, 0)

    def set_up(self, dials: Dials) -> Placed:
        out = facing(self.pocket) + math.radians(dialled(dials, *self.slant))
        reach, pitch = dialled(dials, *self.reach), dialled(dials, 2 * BALL, 5 * BALL)
        places = (beyond(mouth(self.pocket), out, reach + n * pitch) for n in range(self.count))
        return [(place, self.pocket) for place in places][::-1]


@dataclass(frozen=True)
class Kiss(Prop):
    """A frozen pair: the far ball leaves along their line, and the near one at a right angle.

    So the pair stands near the circle whose diameter joins its two pockets (Thales' theorem).
    `slant` is the angle there at the pocket `ahead`, in degrees.
    """

    ahead: int
    aside: int
    slant: Span = (30, 60)

    def set_up(self, dials: Dials) -> Placed:
        ahead, aside = mouth(self.ahead), mouth(self.aside)
        slant, base = math.radians(dialled(dials, *self.slant)), bearing(ahead, aside)
        out = base + math.copysign(slant, math.sin(facing(self.ahead) - base))
        reach = math.dist(ahead, aside) * math.cos(slant) + dialled(dials, -0.1, 0.1)
        near = beyond(ahead, out, reach)
        far = beyond(near, out + math.pi + dialled(dials, -0.1, 0.1), FROZEN)
        return [(near, self.aside), (far, self.ahead)]


@dataclass(frozen=True)
class Split(Prop):
    """Two balls side by side, for the cue ball to drive apart into the corners at the foot."""

    reach: Span  # From the foot cushion.

    def set_up(self, dials: Dials) -> Placed:
        x, half = TABLE.length - dialled(dials, *self.reach), dialled(dials, FROZEN / 2, 0.9 * BALL)
        return [((x, TABLE.width / 2 - half), 1), ((x, TABLE.width / 2 + half), 4)]
