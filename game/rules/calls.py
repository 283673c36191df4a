"""Checking a player's call, and making the obvious one for a player who says nothing."""

import math

from game.physics import CUE, Geometry, Layout, Point, Stroke
from game.physics.kernel.strike import squirt_angle
from game.physics.plane import bearing
from game.rules.rack import PUSH_OUT, SAFETY, BadCall, Call, Calling, Rack

_KICKS_FOLLOWED = 2  # Cushions off which the aim line is followed in search of a ball.


def settle(
    geometry: Geometry, rack: Rack, calling: Calling, stroke: Stroke, call: Call
) -> Call | None:
    if call.option in calling.options:
        return Call(option=call.option)
    if call.option == PUSH_OUT:
        raise BadCall("A push out is not open on this shot.")
    if call.option not in (None, SAFETY):
        raise BadCall(f'The only options are "{SAFETY}" and "{PUSH_OUT}".')
    if not calling.balls:
        return None
    if call.ball is None and call.pocket is None:
        return _obvious(geometry, rack, calling, stroke)
    # A player may call a pot of the wrong ball, and be ruled on it. A nomination must be valid.
    is_pot = calling.pocket and call.ball != CUE and call.ball in rack.balls
    if call.ball not in calling.balls and not is_pot:
        raise BadCall(f"Name one of these balls: {', '.join(calling.balls)}.")
    if not calling.pocket:
        return Call(call.ball)
    if call.pocket not in range(len(geometry.pockets)):
        raise BadCall(f"Name a pocket for the {call.ball}, from 0 to 5.")
    return Call(call.ball, call.pocket)


def _obvious(geometry: Geometry, rack: Rack, calling: Calling, stroke: Stroke) -> Call:
    squirt = squirt_angle(abs(stroke.side), geometry.coefficients.end_mass_ratio)
    angle = stroke.angle + math.copysign(squirt, stroke.side)
    balls = rack.balls
    ball, source = _first_on_line(geometry, balls, angle)
    if ball is None or ball not in calling.balls:
        source = balls[CUE]
        touching = [ball for ball in rack.touching if ball in calling.balls]
        ball = min(touching or calling.balls, key=lambda b: _turn(source, angle, balls[b]))
    if not calling.pocket:
        return Call(ball)
    start, heading = balls[ball], bearing(source, balls[ball])
    if calling.banked:
        start, heading = _rebound(geometry, start, heading)
    pockets = range(len(geometry.pockets))
    # From within a pocket's mouth, its middle may lie beside or behind the ball.
    for pocket in () if calling.banked else pockets:
        if math.dist(start, geometry.pockets[pocket].entrance) < math.dist(
            *geometry.pockets[pocket].mouth
        ):
            return Call(ball, pocket)
    return Call(
        ball, min(pockets, key=lambda p: _turn(start, heading, geometry.pockets[p].entrance))
    )


def _first_on_line(geometry: Geometry, balls: Layout, angle: float) -> tuple[str | None, Point]:
    """Return the first ball on the aim line, and where the cue ball is when they meet."""
    start, reach = balls[CUE], 2 * geometry.ball_radius
    for _ in range(_KICKS_FOLLOWED + 1):
        dx, dy = math.cos(angle), math.sin(angle)
        meetings = []
        for ball, (x, y) in balls.items():
            along = (x - start[0]) * dx + (y - start[1]) * dy
            aside = (y - start[1]) * dx - (x - start[0]) * dy
            if ball != CUE and along > 0 and abs(aside) < reach:
                meetings.append((along - math.sqrt(reach**2 - aside**2), ball))
        if meetings:
            distance, ball = min(meetings)
            return ball, (start[0] + dx * distance, start[1] + dy * distance)
        start, angle = _rebound(geometry, start, angle)
    return None, start


def _rebound(geometry: Geometry, start: Point, angle: float) -> tuple[Point, float]:
    """Return where a ball meets its first cushion, and its heading if that were a mirror."""
    radius = geometry.ball_radius
    dx, dy = math.cos(angle), math.sin(angle)

    def run(place: float, pace: float, extent: float) -> float:
        return ((extent - radius if pace > 0 else radius) - place) / pace if pace else math.inf

    to_end, to_side = run(start[0], dx, geometry.length), run(start[1], dy, geometry.width)
    distance = max(0.0, min(to_end, to_side))
    place = start[0] + dx * distance, start[1] + dy * distance
    return place, math.pi - angle if to_end < to_side else -angle


def _turn(start: Point, angle: float, end: Point) -> float:
    return abs(math.remainder(bearing(start, end) - angle, math.tau))
