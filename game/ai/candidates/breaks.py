"""Opening strokes: a smash at the head ball, or a clip off a back corner."""

import math

from game.ai.candidates.drafts import Drafts, Intent
from game.ai.candidates.placements import allowed, along_the_string
from game.physics.plane import bearing

_HARDEST = 11.0  # m/s, for a player whom power does not trouble


def draft_breaks(drafts: Drafts, count: int) -> None:
    rules, balls = drafts.survey.rules, drafts.rack.balls
    places = allowed(drafts, along_the_string(drafts, 2 + math.isqrt(count) // 2)) or [0]
    targets = rules.targets(drafts.rack)
    # Opening the table is a gift in a game of points, unless it is likely to score.
    clips = count * 2 // 3 if rules.scored and drafts.level.is_wily else 0
    hardest = _HARDEST / (1 + 3 * drafts.level.strain)
    for place in places:
        cue = drafts.trials.places[place]
        head = min(targets, key=lambda name: balls[name][0])
        _at(
            drafts,
            place,
            head,
            (count - clips) // len(places),
            (-0.25, 0.25),
            (0.6 * hardest, hardest),
        )
        hand = math.copysign(1, cue[1] - drafts.geometry.width / 2)
        corner = max(targets, key=lambda name: hand * balls[name][1])
        _at(drafts, place, corner, clips // len(places), (0.3 * hand, hand), (1.2, 3.6))


def _at(
    drafts: Drafts,
    place: int,
    ball: str,
    count: int,
    thickness: tuple[float, float],
    speeds: tuple[float, float],
) -> None:
    """`thickness` runs from -1, a graze on the right of the ball, to 1 on its left."""
    cue, at = drafts.trials.places[place], drafts.rack.balls[ball]
    width = math.asin(min(1.0, 2 * drafts.geometry.ball_radius / math.dist(cue, at)))
    spin = {"side": 0, "top": drafts.chance.uniform(-0.2, 0.1, count)} if speeds[0] > 3 else {}
    drafts.add(
        Intent.BREAK,
        count,
        place=place,
        heading=bearing(cue, at) + width * drafts.evenly(count, *thickness),
        play=0.04 * width,
        speed=drafts.speeds(count, *speeds),
        trust=0.3,
        **spin,
    )
