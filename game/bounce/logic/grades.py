"""A grid board's difficulty, which decides the day of the week that it is used on."""

from functools import cache
from itertools import pairwise
from math import dist
from statistics import fmean

import numpy as np

from game.bounce.logic import boards, pockets
from game.bounce.logic.boards import Board
from game.bounce.logic.table import Point, Table
from game.table import days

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
    return sum(legs) + max(legs) + 3 * block_bounces + 2 * unevenness + 2 * crowding(table, route)


def crowding(table: Table, route: list[Point]) -> float:
    """Count the other pockets near the answer, on average over the spreads that fit.

    Were the spread that is dealt counted instead, Saturday's answer would be the one in the thick
    of the pockets, and Monday's the lone one.
    """
    *earlier, answer = route
    spreads = pockets.even_spreads(len(table.rim))[pockets.fitting(table, answer, earlier)]
    near = pockets.mask(table, answer, [dot for dot in table.rim if 0 < dist(dot, answer) <= NEAR])
    return float(np.bitwise_count(spreads & near).mean())


@cache
def tiers() -> list[list[Board]]:
    """Split the distinct boards into seven tiers, as nearly equal in size as can be."""
    graded = sorted(boards.distinct(), key=lambda board: round(difficulty(board), 6))
    cuts = [len(graded) * n // len(WEEK) for n in range(len(WEEK) + 1)]
    return [graded[start:end] for start, end in pairwise(cuts)]
