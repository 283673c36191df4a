"""Short words for playing shots in tests."""

import math

from game.devtools.validation.arrangements import triangle
from game.physics import Launch, Stroke, simulate, table_geometry
from game.physics.plane import bearing

TABLE = table_geometry("9ft")
R, L, W = TABLE.ball_radius, TABLE.length, TABLE.width


def play(balls, *stroke, table=TABLE, features=(), **more):
    return simulate(table, balls, Stroke(*stroke, **more), features=features)


def roll(start, towards, speed, table=TABLE, features=()):
    """Play a lone ball that is already rolling."""
    angle = bearing(start, towards)
    vx, vy = speed * math.cos(angle), speed * math.sin(angle)
    spin = (-vy / table.ball_radius, vx / table.ball_radius, 0)
    return simulate(table, {"cue": start}, Launch((vx, vy), spin), features=features)


def rack(gap=0.0):
    places = triangle(TABLE.foot_spot, 2 * R + gap)
    return {"cue": TABLE.head_spot, **{str(n): place for n, place in enumerate(places, start=1)}}


def types(shot):
    return [event.type for event in shot.events]


def first(shot, kind):
    return next(event for event in shot.events if event.type == kind)


def segment_at(shot, ball, t):
    return [segment for segment in shot.paths[ball] if segment.t <= t][-1]


def before(shot, kind, ball="cue"):
    """Return the velocity at which a ball reaches the first event of a kind."""
    t = first(shot, kind).t
    return [segment for segment in shot.paths[ball] if segment.t < t][-1].velocity_at(t)


def after(shot, kind, ball="cue"):
    """Return the segment on which a ball leaves the first event of a kind."""
    return segment_at(shot, ball, first(shot, kind).t)


def degrees(segment):
    return math.degrees(math.atan2(segment.vy, segment.vx))
