"""Where to put a cue ball that is in hand."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.ai.candidates.drafts import Drafts, Intent
from game.ai.candidates.pots import Line, all_lines, likeliest, open_lines
from game.ai.prospects import prospect
from game.physics import CUE, Point
from game.physics.plane import beyond
from game.rules.placement import BadPlacement
from game.rules.rack import Zone

_CUTS = (0.0, 0.25, -0.25, 0.5, -0.5)  # rad
_DISTANCES = (0.12, 0.3)  # m behind the ghost ball


def lines_in_hand(drafts: Drafts, most: int) -> list[Line]:
    """Return up to `most` pots, each with a place to play it from."""
    if drafts.rack.in_hand is not Zone.TABLE:
        places = allowed(drafts, along_the_string(drafts, 2 + most))
        return likeliest([line for place in places for line in open_lines(drafts, place)], most)

    # Each ball's widest way comes first, so that the awkward balls are thought of too.
    ways = sorted(
        all_lines(drafts, drafts.survey.ways(drafts.rack.balls)),
        key=lambda line: (line.intent is not Intent.POT, -line.tolerance),
    )
    widest = list({line.ball: line for line in reversed(ways)}.values())[::-1]
    chosen = [*widest, *(line for line in ways if line not in widest)][: max(1, most // 3)]
    lines: list[Line] = []
    for way in chosen:
        for place in allowed(drafts, _behind(drafts, way), most // len(chosen)):
            same = (line for line in open_lines(drafts, place) if line.heading == way.heading)
            lines.extend(same)
    return lines


def take_vantage(drafts: Drafts) -> None:
    """With no pot to place for, put the cue ball where it has the best sight of a legal ball."""
    rules, rack = drafts.survey.rules, drafts.rack
    points = along_the_string(drafts, 8)
    if rack.in_hand is Zone.TABLE:
        around = drafts.evenly(8, 0, math.tau).tolist()
        points += [beyond(rack.balls[b], a, 0.2) for b in rules.targets(rack)[:3] for a in around]

    def outlook(point: Point) -> float:
        placed = replace(rack, balls={**rack.balls, CUE: point}, in_hand=None)
        return prospect(rules, drafts.geometry, placed, drafts.level).winning

    places = drafts.trials.places
    places[0] = max((places[place] for place in [0, *allowed(drafts, points)]), key=outlook)
    drafts.rack = replace(rack, balls={**rack.balls, CUE: places[0]})


def along_the_string(drafts: Drafts, count: int) -> list[Point]:
    """Return places across the front of the kitchen or the D, in no order."""
    geometry = drafts.geometry
    area = drafts.survey.rules.area(geometry, drafts.rack)
    reach = area.within[2] if area.within else geometry.width / 2 - 2 * geometry.ball_radius
    across = drafts.chance.permutation(drafts.evenly(count, -0.98 * reach, 0.98 * reach))
    return [(geometry.head_string - 0.001, geometry.width / 2 + y) for y in across.tolist()]


def allowed(drafts: Drafts, points: Iterable[Point], most: int | None = None) -> list[int]:
    """Add the points at which the referee lets the cue ball be put, and return their numbers."""
    places: list[int] = []
    for x, y in points:
        point = round(x, 4), round(y, 4)
        try:
            drafts.survey.rules.place_cue(drafts.geometry, drafts.rack, point)
        except BadPlacement:
            continue
        places.append(drafts.place(point))
        if len(places) == most:
            break
    return places


def _behind(drafts: Drafts, line: Line) -> Iterator[Point]:
    ball = drafts.rack.balls[drafts.survey.names[line.target]]
    ghost = beyond(ball, line.heading, -2 * drafts.geometry.ball_radius)
    for cut in drafts.chance.permutation(_CUTS).tolist():
        yield beyond(ghost, line.heading + math.pi + cut, drafts.chance.uniform(*_DISTANCES))
