from random import Random

import pytest

from game.bounce.logic.chalk import mean_distance, score

ROUTE = [(1, 0), (4, 3), (7, 0), (11, 4), (7, 8)]


def test_the_distance_is_the_mean_of_both_ways():
    line = [(0, 0), (8, 0)]
    assert mean_distance([[(0, 1), (8, 1)]], line) == pytest.approx(1)
    # Half is drawn exactly. The other half is on average 2 from the drawing's end.
    assert mean_distance([[(0, 0), (4, 0)]], line) == pytest.approx((0 + 1) / 2)
    assert mean_distance([line], [(0, 0), (4, 0)]) == pytest.approx((1 + 0) / 2)


def test_neither_direction_nor_speed_nor_lifting_the_chalk_counts():
    slow_start = [(1 + n / 100, n / 100) for n in range(100)]
    for drawing in ([ROUTE[::-1]], [ROUTE[2:], ROUTE[:3]], [slow_start + ROUTE[1:]]):
        assert score(mean_distance(drawing, ROUTE)) == 100


def test_an_unsteady_hand_scores_well_and_a_scribble_or_a_stub_badly():
    random = Random(1)
    unsteady = [(x + random.uniform(-0.2, 0.2), y + random.uniform(-0.2, 0.2)) for x, y in ROUTE]
    scribble = [(11 * (n % 2), n / 10) for n in range(81)]
    assert score(mean_distance([unsteady], ROUTE)) > 85
    for drawing in (scribble, ROUTE[:2], [(4, 3), (4, 3)]):
        assert score(mean_distance([drawing], ROUTE)) < 10
