"""The bounce puzzle's table, with one block on it, and the rule by which a ball rebounds."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from math import gcd
from typing import NamedTuple

Point = tuple[float, float]


class Surface(Enum):
    UPRIGHT = auto()
    LEVEL = auto()
    CORNER = auto()


def rebound(heading: Point, surface: Surface) -> Point:
    """The one reflection rule: the part of the heading that runs into the surface is reversed."""
    dx, dy = heading
    return (dx if surface is Surface.LEVEL else -dx, dy if surface is Surface.UPRIGHT else -dy)


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]

    def surface_at(self, point: Point) -> Surface | None:
        x, y = point
        if not (self.left <= x <= self.right and self.top <= y <= self.bottom):
            return None
        is_level = y == self.top or y == self.bottom
        if x == self.left or x == self.right:
            return Surface.CORNER if is_level else Surface.UPRIGHT
        return Surface.LEVEL if is_level else None


@dataclass(frozen=True)
class Table:
    width: int
    height: int
    block: Box

    def __post_init__(self) -> None:
        if (factor := gcd(self.width, self.height)) != 1:
            raise ValueError(
                f"The sides {self.width} and {self.height} share the factor {factor}, "
                "which closes the ball's cycle early."
            )
        block = self.block
        if not (
            0 < block.left < block.right < self.width and 0 < block.top < block.bottom < self.height
        ):
            raise ValueError("The block must be at least one unit from every rail.")

    @property
    def rails(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def rim(self) -> tuple[Point, ...]:
        """The dots on the rails, clockwise from the top left. Corners are not counted."""
        return _rim(self.width, self.height)

    def surface_at(self, point: Point) -> Surface | None:
        return self.rails.surface_at(point) or self.block.surface_at(point)

    def is_on_rail(self, point: Point) -> bool:
        return point[0] in (0, self.width) or point[1] in (0, self.height)

    def faces_in(self, entry: Point, heading: Point) -> bool:
        """Say whether a ball on the rim that heads this way comes onto the cloth."""
        return 0 < entry[0] + heading[0] / 2 < self.width and (
            0 < entry[1] + heading[1] / 2 < self.height
        )

    def rim_steps(self, one: Point, other: Point) -> int:
        """Count the steps between two dots of the rim, the shorter way round."""
        apart = abs(self.rim.index(one) - self.rim.index(other))
        return min(apart, len(self.rim) - apart)


@cache
def _rim(width: int, height: int) -> tuple[Point, ...]:
    across, down = range(1, width), range(1, height)
    return (
        *((x, 0) for x in across),
        *((width, y) for y in down),
        *((x, height) for x in reversed(across)),
        *((0, y) for y in reversed(down)),
    )
