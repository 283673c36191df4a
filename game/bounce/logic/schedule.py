"""The schedule of daily and practice boards, which is unpredictable without the site's secret."""

from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.bounce.logic import grades, pockets
from game.bounce.logic.boards import DIAGONALS, Board
from game.bounce.logic.puzzle import Puzzle
from game.table import days

WEEKS_SPARED = 52  # Practice deals no mirror image of a board that is due within this time.


def board_of(day: int, secret: str) -> Board:
    tier = grades.tiers()[grades.tier_of(day)]
    weekday = days.weekday(day)
    board = tier[days.dealt(day, [weekday], len(tier), f"{secret}/schedule/{weekday}")]
    return _mirror_images(board, secret)[0]


def daily(day: int, secret: str) -> Puzzle:
    return set_up(board_of(day, secret), grades.tier_of(day), Random(f"{secret}/pockets/{day}"))


def practice(seed: str, today: int, secret: str) -> Puzzle:
    """Deal a board that passed the same filters, turned a way that no day's board ever is."""
    random = Random(f"{secret}/practice/{seed}")
    tier = random.randrange(len(grades.WEEK))
    coming = range(today - 1, today + 7 * WEEKS_SPARED)  # Yesterday's may still be in play.
    due = {
        board_of(day, secret).facing(DIAGONALS[0]) for day in coming if grades.tier_of(day) == tier
    }
    board = random.choice([board for board in grades.tiers()[tier] if board not in due])
    return set_up(random.choice(_mirror_images(board, secret)[1:]), tier, random)


def set_up(board: Board, tier: int, random: Random) -> Puzzle:
    route = board.route()
    assert route is not None
    table, (*earlier, answer) = board.table, route
    odds = odds_on(tier, len(table.rim)) * pockets.fitting(table, answer, earlier)
    [spread] = random.choices(pockets.even_spreads(len(table.rim)).tolist(), odds.tolist())
    return Puzzle(table, board.heading, route, pockets.lettered(table, answer, spread, random))


@cache
def odds_on(tier: int, rim_length: int) -> NDArray[np.float64]:
    """Weigh the spreads of pockets. Each tier has its own odds, since the weekday tells it."""
    barred = [
        pockets.mask(image.table, route[-1], route[:-1])
        for board in grades.tiers()[tier]
        if len(board.table.rim) == rim_length
        for image in map(board.facing, DIAGONALS[:2])  # The other two run the same ways round.
        if (route := image.route())
    ]
    return pockets.balanced_odds(rim_length, barred)


def _mirror_images(board: Board, secret: str) -> list[Board]:
    """Return all four. The first is kept for the daily puzzle."""
    name = (board.table.width, board.table.height, *board.table.block, *board.entry)
    headings = Random(f"{secret}/mirrors/{name}").sample(DIAGONALS, len(DIAGONALS))
    return [board.facing(heading) for heading in headings]
