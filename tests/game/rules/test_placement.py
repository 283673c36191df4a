import math

import pytest

from game.physics import CUE, Outcome
from game.rules import placement
from game.rules.rack import Zone
from tests.game.rules.shots import GEOMETRY, rack

R = GEOMETRY.ball_radius
BEFORE = rack("1")
ONE_X, ONE_Y = BEFORE.balls["1"]


@pytest.mark.parametrize(
    "point", [(2.0, 0.6), (0.7, R), (ONE_X + 2 * R + 1e-9, ONE_Y), BEFORE.balls[CUE]]
)
def test_the_cue_ball_may_go_on_a_rail_beside_a_ball_or_where_it_is(point):
    assert placement.place_cue(GEOMETRY, BEFORE, Zone.TABLE, point).balls[CUE] == point


@pytest.mark.parametrize(
    ("zone", "point", "reason"),
    [
        (Zone.TABLE, (-1, 0.5), "on the cloth"),
        (Zone.TABLE, (0.7, R - 1e-6), "on the cloth"),
        (Zone.TABLE, (1e300, 1e300), "on the cloth"),
        (Zone.TABLE, (0.05, 0.05), "pocket"),
        (Zone.TABLE, (GEOMETRY.length / 2, 0.04), "pocket"),
        (Zone.TABLE, (ONE_X + 2 * R - 1e-6, ONE_Y), "overlap the 1"),
        (Zone.KITCHEN, (GEOMETRY.head_string + 1e-6, 0.6), "head string"),
    ],
)
def test_a_bad_placement_names_its_fault(zone, point, reason):
    with pytest.raises(placement.BadPlacement, match=reason):
        placement.place_cue(GEOMETRY, BEFORE, zone, point)


def after(final, spot=()):
    return placement.balls_after(GEOMETRY, Outcome(final, 1.0, ()), spot)


def test_a_lost_cue_ball_returns_to_the_head_spot_or_behind_its_blocker():
    assert after({CUE: None})[CUE] == GEOMETRY.head_spot
    x, y = after({CUE: None, "1": GEOMETRY.head_spot})[CUE]
    assert (x, y) == pytest.approx((GEOMETRY.head_string - 2 * R, GEOMETRY.width / 2), abs=1e-5)


def test_a_ball_is_spotted_behind_its_blocker_and_touching_it():
    x, y = GEOMETRY.foot_spot
    balls = after({CUE: (x, y + R), "1": None, "2": None}, spot=("1", "2"))
    assert x < balls["1"][0] < balls["2"][0]
    assert 2 * R < math.dist(balls[CUE], balls["1"]) < 2 * R + 1e-5
    assert 2 * R < math.dist(balls["1"], balls["2"]) < 2 * R + 1e-5


def test_with_the_long_string_full_a_ball_is_spotted_in_front():
    x, y = GEOMETRY.foot_spot
    line = {str(n): (x + 3 * R * (n - 2), y) for n in range(2, 10)}
    spotted = after({CUE: (0.5, 0.5), "1": None, **line}, spot=("1",))["1"]
    assert spotted == pytest.approx((x - 2 * R, y), abs=1e-5)
