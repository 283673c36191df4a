from collections import Counter, defaultdict
from itertools import islice, pairwise
from math import atan2, degrees, dist
from random import Random
from statistics import fmean

import pytest

from game.bounce.logic import grades, hard, pockets
from game.bounce.logic.paths import trace


@pytest.fixture
def counts_only(monkeypatch):
    monkeypatch.setattr(hard, "search", lambda bounces, random: bounces)


@pytest.mark.parametrize(("bounces", "boards"), [(2, 30), (3, 15), (4, 6), (5, 3), (6, 1)])
def test_every_board_keeps_the_rules(bounces, boards):
    for seed in range(boards):
        puzzle = hard.search(bounces, Random(seed))
        table, (*earlier, drop) = puzzle.table, puzzle.route
        corners = table.rails.corners + table.block.corners
        assert (len(puzzle.pockets), len(earlier)) == (14, 1 + bounces)
        assert table.is_on_rail(drop)
        assert dist(drop, puzzle.pockets[puzzle.answer]) <= 0.3
        assert min(dist(at, mouth) for at in earlier for mouth in puzzle.pockets.values()) >= 1
        assert min(dist(at, corner) for at in puzzle.route for corner in corners) >= 0.6

        left, top, right, bottom = table.block
        angles = []
        for (x0, y0), (x1, y1) in pairwise(puzzle.route):
            angles.append(degrees(atan2(abs(y1 - y0), abs(x1 - x0))))
            for x, y in ((x0 + (x1 - x0) * n / 60, y0 + (y1 - y0) * n / 60) for n in range(1, 60)):
                assert 0 < x < table.width
                assert 0 < y < table.height
                assert not (left <= x <= right and top <= y <= bottom)
        assert 12 <= min(angles) <= max(angles) <= min(78, angles[0] + 1e-6)

        last = earlier[-1]
        back = islice(trace(table, drop, (last[0] - drop[0], last[1] - drop[1])), len(earlier))
        assert all(dist(a, b) < 1e-6 for a, b in zip(back, earlier[::-1], strict=True))


def test_the_count_climbs_through_the_week_and_no_day_settles_it(counts_only):
    counts = defaultdict(list)
    for day in range(1, 141):
        counts[grades.tier_of(day)].append(hard.daily(day, "secret"))
    means = [fmean(counts[tier]) for tier in range(7)]
    assert means == sorted(means)
    assert all(len(set(seen)) > 1 for seen in counts.values())
    assert {count for seen in counts.values() for count in seen} == {2, 3, 4, 5, 6}


def test_the_count_is_drawn_once_so_long_routes_are_as_common_as_short(counts_only):
    saturdays = Counter(hard.daily(3 + 7 * week, "secret") for week in range(400))
    assert saturdays == pytest.approx({5: 200, 6: 200}, abs=30)


def test_size_and_spacing_owe_nothing_to_the_route():
    def layout(bounces, seed):
        puzzle = hard.search(bounces, Random(seed))
        table, mouths = puzzle.table, puzzle.pockets
        return table.rails, pockets.mask(table, mouths[puzzle.answer], mouths.values())

    layouts = [layout(2, seed) for seed in range(10)]
    assert layouts == [layout(3, seed) for seed in range(10)]
    assert len(set(layouts)) > len(hard.SIZES)


def test_it_is_made_from_the_date_and_the_secret():
    monday = hard.daily(5, "secret")
    assert monday == hard.daily(5, "secret")
    assert hard.daily(12, "secret").route != monday.route != hard.daily(5, "another").route
