from collections import Counter, defaultdict
from itertools import islice, pairwise
from math import atan2, degrees, dist
from statistics import fmean

import pytest

from game.solo.bounce import grades, hard
from game.solo.bounce.paths import trace


@pytest.fixture(scope="module")
def puzzles():
    return {day: hard.daily(day, "secret") for day in range(1, 141)}


def test_every_board_keeps_the_rules(puzzles):
    for puzzle in puzzles.values():
        table, (*earlier, drop) = puzzle.table, puzzle.route
        corners = table.rails.corners + table.block.corners
        assert len(puzzle.pockets) == 14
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


def test_the_count_climbs_through_the_week_and_no_day_settles_it(puzzles):
    counts = defaultdict(list)
    for day, puzzle in puzzles.items():
        counts[grades.tier_of(day)].append(len(puzzle.route) - 2)
    means = [fmean(counts[tier]) for tier in range(7)]
    assert means == sorted(means)
    assert all(len(set(seen)) > 1 for seen in counts.values())
    assert {count for seen in counts.values() for count in seen} == {2, 3, 4, 5, 6}


def test_the_count_is_drawn_once_so_long_routes_are_as_common_as_short(monkeypatch):
    monkeypatch.setattr(hard, "search", lambda bounces, random: bounces)
    saturdays = Counter(hard.daily(3 + 7 * week, "secret") for week in range(400))
    assert saturdays == pytest.approx({5: 200, 6: 200}, abs=30)


def test_it_is_made_from_the_date_and_the_secret(puzzles):
    assert hard.daily(5, "secret") == puzzles[5]
    assert hard.daily(5, "another").route != puzzles[5].route
    assert len({puzzle.heading for puzzle in puzzles.values()}) == len(puzzles)
