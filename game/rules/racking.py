"""Racking the balls. A seed decides their order and the small gaps between them."""

import math
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from game.physics import Geometry, Point

# Neighbours stand GAP apart, and then each is nudged by up to NUDGE along x and y. The nudges
# close a gap by at most 2·√2·NUDGE, so no two balls can overlap.
GAP = 1e-4
NUDGE = 3.4e-5

# Balls in each row, from the apex.
TRIANGLE = (1, 2, 3, 4, 5)
DIAMOND = (1, 2, 3, 2, 1)

T = TypeVar("T")


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    # Of Random's methods only random() is promised to give the same numbers in every Python.
    return sorted(items, key=lambda _: chance.random())


def one_of(items: Sequence[T], chance: Random) -> T:
    return items[int(chance.random() * len(items))]


def numbered(last: int) -> tuple[str, ...]:
    return tuple(str(number) for number in range(1, last + 1))


def racked(
    geometry: Geometry,
    balls: Sequence[str],
    chance: Random,
    rows: Sequence[int] = TRIANGLE,
    apex: Point | None = None,
    rows_ahead: int = 0,
) -> dict[str, Point]:
    """Rack `balls` row by row, the first on `apex` or the foot spot, or `rows_ahead` of it."""
    apex_x, apex_y = apex or geometry.foot_spot
    pitch = 2 * geometry.ball_radius + GAP
    places = (
        (apex_x + row * pitch * math.sqrt(3) / 2, apex_y + (place - (count - 1) / 2) * pitch)
        for row, count in enumerate(rows, start=-rows_ahead)
        for place in range(count)
    )

    def nudged(value: float) -> float:
        return round(value + NUDGE * (2 * chance.random() - 1), 7)

    return {ball: (nudged(x), nudged(y)) for ball, (x, y) in zip(balls, places, strict=True)}


def in_the_rack(geometry: Geometry, point: Point) -> bool:
    """Return whether a ball there overlaps the outline of a full triangle."""
    pitch = 2 * geometry.ball_radius + GAP
    depth, half_base = 2 * math.sqrt(3) * pitch, 2 * pitch
    x, y = point[0] - geometry.foot_spot[0], abs(point[1] - geometry.foot_spot[1])
    if 0 <= x <= depth and y <= x * half_base / depth:
        return True
    share = min(1.0, max(0.0, (x * depth + y * half_base) / (depth**2 + half_base**2)))
    from_side = math.hypot(x - share * depth, y - share * half_base)
    from_base = math.hypot(x - depth, max(0.0, y - half_base))
    return min(from_side, from_base) < pitch
