"""The ball's path: dot by dot on the diagonals, or from contact to contact at any angle."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from game.bounce.logic.table import Box, Point, Surface, Table, rebound

_PLACES = 9  # Unrounded, a line through a corner could slip between its two sides.


def walk(table: Table, start: Point, heading: Point) -> Iterator[tuple[Point, Surface | None]]:
    """Yield, for ever, each dot that a ball on a diagonal reaches and what it touches there."""
    surfaces = _surfaces(table)
    x, y = start
    while True:
        x, y = dot = x + heading[0], y + heading[1]
        surface = surfaces.get(dot)
        yield dot, surface
        if surface:
            heading = rebound(heading, surface)


def trace(table: Table, start: Point, heading: Point) -> Iterator[Point]:
    """Yield, for ever, each contact of a ball that sets off at any angle."""
    point = start
    while True:
        boxes = table.rails, table.block
        _, point = min(met for box in boxes for met in _crossings(box, point, heading))
        surface = table.surface_at(point)
        assert surface is not None
        yield point
        heading = rebound(heading, surface)


def _crossings(box: Box, start: Point, heading: Point) -> Iterator[tuple[float, Point]]:
    """Yield when and where the line ahead meets each side of a box."""
    (x, y), (dx, dy) = start, heading
    for side in (box.left, box.right) if dx else ():
        time = (side - x) / dx
        if time > 0 and box.top <= (down := round(y + time * dy, _PLACES)) <= box.bottom:
            yield time, (side, down)
    for side in (box.top, box.bottom) if dy else ():
        time = (side - y) / dy
        if time > 0 and box.left <= (across := round(x + time * dx, _PLACES)) <= box.right:
            yield time, (across, side)


@lru_cache(maxsize=1)  # The funnel tries every entry of one table before it moves on.
def _surfaces(table: Table) -> dict[Point, Surface]:
    return _outline(table.rails) | _outline(table.block)


@cache
def _outline(box: Box) -> dict[Point, Surface]:
    dots = product(range(box.left, box.right + 1), range(box.top, box.bottom + 1))
    return {dot: surface for dot in dots if (surface := box.surface_at(dot))}
