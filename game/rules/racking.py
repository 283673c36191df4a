"""Setting balls up. A seed decides everything that a hand would leave to chance."""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from game.physics import Geometry, Point

# Neighbours stand GAP apart, and then each is nudged by up to NUDGE along x and y. The nudges
# close a gap by at most 2·√2·NUDGE, so no two balls can overlap.
GAP = 1e-4
NUDGE = 3.4e-5


T = TypeVar("T")


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    # Of Random's methods only random() is promised to give the same numbers in every Python.
    return sorted(items, key=lambda _: chance.random())


def triangle(geometry: Geometry, balls: Sequence[str], chance: Random) -> dict[str, Point]:
    """Rack `balls` row by row, the first on the foot spot."""
    apex_x, apex_y = geometry.foot_spot
    pitch = 2 * geometry.ball_radius + GAP
    places = (
        (apex_x + row * pitch * math.sqrt(3) / 2, apex_y + (place - row / 2) * pitch)
        for row in range(len(balls))
        for place in range(row + 1)
    )

    def nudged(value: float) -> float:
        return round(value + NUDGE * (2 * chance.random() - 1), 7)

    return {ball: (nudged(x), nudged(y)) for ball, (x, y) in zip(balls, places, strict=False)}
