import json
from collections import Counter
from itertools import chain, islice, pairwise
from math import dist
from statistics import fmean

import pytest
from django.core.management import call_command

from game.bounce.logic import boards, grades, schedule
from game.bounce.logic.boards import DIAGONALS, Board
from game.bounce.logic.paths import trace, walk
from game.bounce.logic.table import Box, Surface, Table, rebound
from game.table import days


@pytest.fixture(scope="module")
def every_board():
    """With their mirror images."""
    return [board.facing(heading) for board in chain(*grades.tiers()) for heading in DIAGONALS]


def test_the_funnel(capsys, every_board):
    call_command("bounce_boards", "--json")
    counts = json.loads(capsys.readouterr().out)
    stages = ("considered", "corner", "fourth_on_block", "before_pockets")
    assert [counts[stage] for stage in stages] == [170_356, 100_472, 5_352, 6_848]
    assert counts["distinct"] >= 1_037
    assert len(set(every_board)) == counts["with_pockets"] == 4 * counts["distinct"]


def test_a_table_that_would_not_do_is_refused():
    with pytest.raises(ValueError, match="share the factor 4"):
        Table(12, 8, Box(2, 2, 4, 3))
    for block in (Box(0, 2, 2, 3), Box(8, 2, 10, 3), Box(2, 6, 4, 7)):
        with pytest.raises(ValueError, match="from every rail"):
            Table(10, 7, block)


def test_routes_worked_on_paper():
    table = Table(11, 8, Box(3, 3, 5, 4))
    assert Board(table, (1, 0), (1, 1)).route() == [(1, 0), (4, 3), (7, 0), (11, 4), (7, 8)]
    assert Board(table, (0, 6), (1, 1)).route() == [(0, 6), (2, 8), (10, 0), (11, 1), (4, 8)]
    assert Board(table, (2, 0), (1, 1)).route() is None  # It grazes the block's corner.


def test_every_ball_keeps_to_the_cloth_and_turns_only_at_a_surface(every_board):
    for board in every_board:
        table, route = board.table, board.route()
        left, top, right, bottom = table.block
        steps = list(islice(walk(*board), sum(boards.legs(route))))
        dots = [board.entry, *(dot for dot, _ in steps)]
        moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(dots)]
        assert set(moves) <= set(DIAGONALS)
        # A step crosses one square, so the square's middle shows whether it tunnels.
        for (x, y), (dx, dy) in zip(dots, moves, strict=False):
            assert 0 < x + dx / 2 < table.width
            assert 0 < y + dy / 2 < table.height
            assert not (left < x + dx / 2 < right and top < y + dy / 2 < bottom)
        for ((x, y), surface), (before, after) in zip(steps, pairwise(moves), strict=False):
            touches = table.is_on_rail((x, y)) or (left <= x <= right and top <= y <= bottom)
            assert (after != before) == touches
            assert after == (rebound(before, surface) if touches else before)
        back = walk(table, dots[-1], rebound(moves[-1], Surface.CORNER))
        assert [dot for dot, _ in islice(back, len(moves))] == dots[-2::-1]


def test_the_any_angle_tracer_reproduces_every_grid_board(every_board):
    for board in every_board:
        heading = [part * 0.5**0.5 for part in board.heading]
        contacts = islice(trace(board.table, board.entry, heading), 4)
        assert list(contacts) == board.route()[1:]


def test_a_grade_worked_on_paper():
    # Legs of 2, 2, 2 and 4, the second to the block. Every third dot of this rim is a pocket.
    board = Board(Table(13, 10, Box(10, 3, 11, 5)), (11, 0), (1, 1))
    length, longest, block_bounces, unevenness, crowding = 10, 4, 1, 0.75, 2
    assert grades.difficulty(board) == (
        length + longest + 3 * block_bounces + 2 * unevenness + 2 * crowding
    )


def test_the_tiers_are_equal_and_climb():
    tiers = grades.tiers()
    assert len(tiers) == 7
    assert max(map(len, tiers)) - min(map(len, tiers)) <= 1
    lengths = [fmean(sum(boards.legs(board.route())) for board in tier) for tier in tiers]
    assert lengths == sorted(lengths)
    week = sorted(range(1, 8), key=grades.tier_of)
    assert [days.weekday(day) for day in week] == [0, 1, 2, 3, 4, days.SUNDAY, days.SATURDAY]


def test_no_board_comes_again_until_its_tier_is_used_up():
    for first in (3, 5):  # A Saturday and a Monday.
        tier = grades.tiers()[grades.tier_of(first)]
        dealt = [schedule.board_of(first + 7 * week, "secret") for week in range(len(tier))]
        assert Counter(board.facing((1, 1)) for board in dealt) == Counter(tier)


def test_the_schedule_cannot_be_told_without_the_secret():
    fortnight = range(1, 15)
    ours, again, theirs = ([schedule.daily(day, key) for day in fortnight] for key in "aab")
    assert ours == again
    coincidences = sum(one.route == other.route for one, other in zip(ours, theirs, strict=True))
    assert coincidences <= 1


def test_practice_passes_the_filters_and_is_no_board_that_is_to_come():
    rounds = 7 * max(map(len, grades.tiers()))
    to_come = [schedule.board_of(day, "secret") for day in range(400, 400 + rounds)]
    this_year = {board.facing((1, 1)) for board in to_come[:364]}
    dealt = set()
    for seed in range(30):
        puzzle = schedule.practice(str(seed), 400, "secret")
        dealt.add(board := Board(puzzle.table, puzzle.route[0], puzzle.heading))
        assert boards.fault(board) is None
        assert board.facing((1, 1)) not in this_year
        assert dist(puzzle.pockets[puzzle.answer], board.route()[-1]) == 0
    assert len(dealt) > 25
    assert dealt.isdisjoint(to_come)
