"""Where a ball may be put by hand: the cue ball by a player, any other by the referee."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.physics import CUE, Geometry, Layout, Outcome, Point
from game.rules.rack import Rack, Zone

# A spotted ball stands this far from its blocker, so that rounding cannot make the two overlap.
_HAIR = 1e-6


class BadPlacement(ValueError):
    pass


@dataclass(frozen=True)
class Area:
    """Where the cue ball's centre may go: in a rectangle, and outside some circles."""

    region: tuple[float, float, float, float]
    keep_out: tuple[tuple[float, float, float], ...]


def area(geometry: Geometry, zone: Zone) -> Area:
    radius = geometry.ball_radius
    far_end = geometry.head_string if zone is Zone.KITCHEN else geometry.length - radius
    return Area(
        region=(radius, radius, far_end, geometry.width - radius),
        keep_out=tuple(_mouth_circle(*pocket.mouth, radius) for pocket in geometry.pockets),
    )


def place_cue(geometry: Geometry, rack: Rack, zone: Zone, point: Point) -> Rack:
    """Return `rack` with the cue ball at `point`, or raise BadPlacement with the reason."""
    x, y = point
    anywhere = area(geometry, Zone.TABLE)
    if not _inside(anywhere, point):
        raise BadPlacement("The cue ball must lie on the cloth, clear of the cushions.")
    if not _inside(area(geometry, zone), point):
        raise BadPlacement("The cue ball must lie behind the head string.")
    if any(math.hypot(x - cx, y - cy) < radius for cx, cy, radius in anywhere.keep_out):
        raise BadPlacement("The cue ball may not be placed in a pocket's mouth.")
    others = {ball: place for ball, place in rack.balls.items() if ball != CUE}
    if blocker := _blocker(geometry, others, point):
        raise BadPlacement(f"The cue ball would overlap the {blocker}.")
    return replace(rack, balls={**rack.balls, CUE: point})


def balls_after(geometry: Geometry, outcome: Outcome, spot: tuple[str, ...]) -> dict[str, Point]:
    """Return where a shot left the balls, with those in `spot` and a lost cue ball put back."""
    balls = {ball: place for ball, place in outcome.final.items() if place is not None}
    for ball in spot:
        balls[ball] = _free_place(geometry, balls, geometry.foot_spot, towards=+1)
    if CUE not in balls:
        balls[CUE] = _free_place(geometry, balls, geometry.head_spot, towards=-1)
    return balls


def _free_place(geometry: Geometry, balls: Layout, spot: Point, towards: int) -> Point:
    """Return the spot or the nearest free place on the long string, behind it before in front."""
    x, y = spot
    radius = geometry.ball_radius
    candidates = [x, *_beside_blockers(geometry, balls, y)]
    candidates.sort(key=lambda place: ((place - x) * towards < 0, abs(place - x)))
    return next(
        (place, y)
        for place in candidates
        if radius <= place <= geometry.length - radius and not _blocker(geometry, balls, (place, y))
    )


def _beside_blockers(geometry: Geometry, balls: Layout, line_y: float) -> Iterator[float]:
    reach = 2 * geometry.ball_radius + _HAIR
    for x, y in balls.values():
        if abs(y - line_y) < reach:
            half_chord = math.sqrt(reach**2 - (y - line_y) ** 2)
            yield from (x - half_chord, x + half_chord)


def _blocker(geometry: Geometry, balls: Layout, point: Point) -> str | None:
    diameter = 2 * geometry.ball_radius
    return next((ball for ball, place in balls.items() if math.dist(place, point) < diameter), None)


def _inside(allowed: Area, point: Point) -> bool:
    x0, y0, x1, y1 = allowed.region
    return x0 <= point[0] <= x1 and y0 <= point[1] <= y1


def _mouth_circle(a: Point, b: Point, ball_radius: float) -> tuple[float, float, float]:
    x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
    return round(x, 4), round(y, 4), round(math.dist(a, b) / 2 + ball_radius / 2, 4)
