"""Strokes that need pot nothing: safeties, kicks and jumps out of a snooker, and push outs."""

import math

import numpy as np

from game.ai.candidates.drafts import Drafts, Intent
from game.physics import CUE, Point
from game.physics.kernel.records import NONE
from game.physics.plane import bearing
from game.rules.rack import PUSH_OUT

_MOST_TARGETS = 8
_SAFETY_TRUST, _KICK_TRUST = 0.7, 0.5
_KICK_SPREAD = 0.07  # rad either side of the mirror's line


def draft_safeties(drafts: Drafts, count: int) -> None:
    """Hit legal balls at every thickness, mostly softly."""
    cue, reach = drafts.rack.balls[CUE], 2 * drafts.geometry.ball_radius
    targets = _some_targets(drafts)
    for name in targets:
        tries, distance = max(1, count // len(targets)), math.dist(cue, drafts.rack.balls[name])
        width = math.asin(min(1.0, reach / distance))
        drafts.add(
            Intent.SAFETY,
            tries,
            heading=bearing(cue, drafts.rack.balls[name]) + drafts.evenly(tries, -width, width),
            play=0.06 * width,
            speed=drafts.speeds(tries, 0.25 + 0.55 * math.sqrt(distance), 4.0),
            call_ball=drafts.survey.numbers[name],
            call_pocket=NONE,
            trust=_SAFETY_TRUST,
        )


def draft_escapes(drafts: Drafts, count: int) -> None:
    """Kick at legal balls' images in the cushions, jump at them, and try every direction."""
    cue, targets = drafts.rack.balls[CUE], _some_targets(drafts)
    images = [image for name in targets for image in _images(drafts, drafts.rack.balls[name])]
    tries = count // (2 * len(images))
    for image in images:
        heading = bearing(cue, image) + drafts.evenly(tries, -_KICK_SPREAD, _KICK_SPREAD)
        _escape(drafts, heading, speed=drafts.speeds(tries, 1.0, 5.0))
    rest = count - tries * len(images)
    if drafts.survey.rules.house.jumps and drafts.level.is_wily:
        tries = rest // (3 * len(targets))
        for name in targets:
            heading = bearing(cue, drafts.rack.balls[name]) + drafts.evenly(tries, -0.03, 0.03)
            elevation = drafts.chance.uniform(0.5, 0.95, tries)
            speed = drafts.speeds(tries, 2.8, 6.0)
            _escape(drafts, heading, speed=speed, elevation=elevation, side=0, top=0)
        rest -= tries * len(targets)
    _escape(drafts, drafts.evenly(rest, -math.pi, math.pi), speed=drafts.speeds(rest, 0.8, 6.0))


def draft_push_outs(drafts: Drafts, count: int) -> None:
    if PUSH_OUT in drafts.trials.calling.options:
        drafts.add(
            Intent.PUSH_OUT,
            count,
            heading=drafts.evenly(count, -math.pi, math.pi),
            play=0.03,
            speed=drafts.speeds(count, 0.2, 1.5),
            push_out=True,
            trust=0.9,
        )


def _escape(drafts: Drafts, heading: np.ndarray, **fields: object) -> None:
    drafts.add(
        Intent.ESCAPE, len(heading), heading=heading, play=0.004, trust=_KICK_TRUST, **fields
    )


def _some_targets(drafts: Drafts) -> list[str]:
    """Return the nearest legal balls, and a few of the others."""
    balls = drafts.rack.balls
    targets = drafts.survey.rules.targets(drafts.rack)
    nearest = sorted(targets, key=lambda name: math.dist(balls[CUE], balls[name]))
    half = _MOST_TARGETS // 2
    others: list[str] = drafts.chance.permutation(nearest[half:]).tolist()
    return nearest[:half] + others[:half]


def _images(drafts: Drafts, point: Point) -> list[Point]:
    geometry, (x, y) = drafts.geometry, point
    ends = (geometry.ball_radius, geometry.length - geometry.ball_radius)
    sides = (geometry.ball_radius, geometry.width - geometry.ball_radius)
    return [(2 * end - x, y) for end in ends] + [(x, 2 * side - y) for side in sides]
