"""Things on the cloth other than balls: obstacles, and the twists of chaos pool."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from game.physics.geometry import Geometry, Point

EXTRA_POCKET = 6  # The number of the pocket that a feature opens.


class Kind(StrEnum):
    BUMPER = auto()  # A round post at `at`.
    WALL = auto()  # From `at` to `to`, with rounded ends; `radius` is half its thickness.
    PORTAL = auto()  # A ball whose centre enters the circle at `at` or `to` leaves by the other.
    POCKET = auto()  # A ball whose centre enters the circle drops.
    WELL = auto()  # Pulls moving balls within `radius` towards `at`.
    BOMB = auto()  # The first touch on `ball`, which is at `at`, blasts those within `radius`.


@dataclass(frozen=True)
class Feature:
    kind: Kind
    at: Point
    radius: float
    to: Point | None = None
    ball: str | None = None

    def clearance(self, point: Point, ball_radius: float) -> float:
        """Return how far a ball resting at `point` is from being on this feature."""
        if self.kind in (Kind.WELL, Kind.BOMB):
            return math.inf
        if self.kind is Kind.WALL and self.to:
            nearest = math.dist(point, _nearest_on(self.at, self.to, point))
        else:
            nearest = min(math.dist(point, end) for end in (self.at, self.to or self.at))
        return nearest - self.radius - ball_radius


def obstruction(features: Iterable[Feature], point: Point, ball_radius: float) -> Feature | None:
    """Return the feature, if any, that keeps a ball from being put at `point`."""
    return next((f for f in features if f.clearance(point, ball_radius) < 0), None)


# Places are fractions of the table's length and width. All leave the long string, the kitchen and
# the rack clear, so that any game can be racked and any ball spotted.
_BUMPERS = [(Kind.BUMPER, (x, y), None) for x in (0.4, 0.6) for y in (0.28, 0.72)]
_WALLS = [(Kind.WALL, (0.4, 0.18), (0.4, 0.38)), (Kind.WALL, (0.6, 0.62), (0.6, 0.82))]
_PORTALS = [(Kind.PORTAL, (0.36, 0.76), (0.64, 0.24))]
_COURSES: dict[str, list[tuple[Kind, Point, Point | None]]] = {
    "none": [],
    "bumpers": [*_BUMPERS],
    "walls": [*_WALLS],
    "portals": [*_PORTALS],
    "gauntlet": [*_WALLS, *_PORTALS, *((Kind.BUMPER, (0.5, y), None) for y in (0.33, 0.67))],
}
COURSES = tuple(_COURSES)
_RADII = {Kind.BUMPER: 0.018, Kind.WALL: 0.005, Kind.PORTAL: 0.026}  # Of the table's length.


def obstacle_course(geometry: Geometry, name: str) -> tuple[Feature, ...]:
    def place(point: Point) -> Point:
        return round(point[0] * geometry.length, 4), round(point[1] * geometry.width, 4)

    return tuple(
        Feature(kind, place(at), round(_RADII[kind] * geometry.length, 4), to and place(to))
        for kind, at, to in _COURSES[name]
    )


def _nearest_on(a: Point, b: Point, point: Point) -> Point:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy)
    share = min(1.0, max(0.0, share))
    return a[0] + share * dx, a[1] + share * dy
