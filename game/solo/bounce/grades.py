"""How hard a grid board is, and so which day of the week it belongs to."""

from functools import cache
from itertools import pairwise
from math import dist
from statistics import fmean

from game.solo import days
from game.solo.bounce import boards, pockets
from game.solo.bounce.boards import Board

# From the easiest tier to the hardest.
WEEK = (
    days.MONDAY, days.TUESDAY, days.WEDNESDAY, days.THURSDAY, days.FRIDAY,
    days.SUNDAY, days.SATURDAY,
)  # fmt: skip
NEAR = 4.0  # Pockets this close to the answer crowd it.


def tier_of(day: int) -> int:
    return WEEK.index(days.weekday(day))


def difficulty(board: Board) -> float:
    """Weigh five features, in steps of the path. The weights are a judgement, not a fit."""
    table, route = board.table, board.route()
    assert route is not None
    legs = boards.legs(route)
    mean = fmean(legs)
    unevenness = fmean(abs(leg - mean) for leg in legs)
    block_bounces = sum(not table.is_on_rail(dot) for dot in route)
    # The pockets to be expected near the answer. Were the spread that is dealt counted instead,
    # Saturday's answer would be the one in the thick of the pockets, and Monday's the lone one.
    open_dots = sum(dist(dot, route[-1]) <= NEAR for dot in table.rim if dot not in route)
    crowding = open_dots * len(pockets.LETTERS) / len(table.rim)
    return sum(legs) + max(legs) + 3 * block_bounces + 2 * unevenness + 2 * crowding


@cache
def tiers() -> list[list[Board]]:
    """Split the distinct boards into seven tiers, as nearly equal in size as can be."""
    graded = sorted(boards.distinct(), key=lambda board: round(difficulty(board), 6))
    cuts = [len(graded) * n // len(WEEK) for n in range(len(WEEK) + 1)]
    return [graded[start:end] for start, end in pairwise(cuts)]
