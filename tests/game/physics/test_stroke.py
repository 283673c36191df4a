import math
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.physics import PhysicsError, Stroke
from tests.game.physics.shots import R, degrees, play

RIM = 0.5 / math.sqrt(2)


@pytest.mark.parametrize(
    "stroke",
    [(0, 0.05), (0, 13), (0, 1, 0.3, 0.4), (0, 1, RIM, -RIM), (0, 1, 0, 0, 1.4), (-1e300, 1)],
)
def test_strokes_at_the_limits_are_accepted(stroke):
    assert astuple(Stroke.rounded(*stroke))[1 : len(stroke)] == pytest.approx(stroke[1:])


@pytest.mark.parametrize(
    ("stroke", "cause"),
    [
        ((0, 0.049), "speed"),
        ((0, 13.01), "speed"),
        ((0, 1, 0.4, 0.31), "Side and top"),
        ((0, 1, 0, 0, -0.01), "elevation"),
        ((0, 1, 0, 0, 1.41), "elevation"),
        ((math.nan, 1), "angle"),
        ((0, math.inf), "speed"),
        ((10**400, 1), "angle"),
        ((0, True), "speed"),
        ((0, 1, "0"), "Side"),
    ],
)
def test_other_strokes_are_refused_with_the_cause(stroke, cause):
    with pytest.raises(PhysicsError, match=cause) as refusal:
        Stroke.rounded(*stroke)
    assert refusal.value.code == "bad_stroke"


@given(st.floats(allow_nan=False, allow_infinity=False), st.floats(0.05, 13), st.floats(0, 7))
def test_rounding_keeps_the_direction_and_is_done_once(angle, speed, clock):
    once = Stroke.rounded(angle, speed, 0.5 * math.cos(clock), 0.5 * math.sin(clock), clock / 5)
    assert Stroke.rounded(*astuple(once)) == once
    assert math.sin(once.angle) == pytest.approx(math.sin(angle), abs=1e-11)
    assert math.cos(once.angle) == pytest.approx(math.cos(angle), abs=1e-11)


def test_a_stroke_that_was_never_rounded_is_still_checked():
    with pytest.raises(PhysicsError, match="angle"):
        play({"cue": (1, 0.6)}, math.nan, 1)


def opening(**tip):
    return play({"cue": (1, 0.6)}, 0, 2, **tip).paths["cue"][0]


def test_a_centre_hit_gives_the_speed_asked_for_and_no_spin():
    hit = opening()
    assert (hit.vx, hit.vy, hit.wx, hit.wy, hit.wz) == (2, 0, 0, 0, 0)


def test_a_hit_two_fifths_above_the_centre_rolls_at_once_and_is_slower():
    hit = opening(top=0.4)
    assert hit.wy * R == pytest.approx(hit.vx)
    assert 1.4 < hit.vx < 1.7


def test_right_side_spins_anticlockwise_and_squirts_left():
    hit = opening(side=0.5)
    assert hit.wz > 0
    assert 1.446 < degrees(hit) < 3.466
