import math

import pytest

from game.physics import Launch, simulate
from tests.game.physics.shots import TABLE, R, after, degrees, play

PAIR = {"cue": (1.0, 0.6), "1": (1.1, 0.6)}


@pytest.mark.parametrize("speed", [0.05, 0.7, 2, 3.3])
def test_a_stunned_ball_rolls_at_five_sevenths_of_its_speed(speed):
    sliding, rolling, *_ = play({"cue": (0.1, 0.6)}, 0, speed).paths["cue"]
    assert rolling.vx == pytest.approx(5 * speed / 7, abs=1e-9)
    assert rolling.x - sliding.x == pytest.approx(12 * speed**2 / (49 * 0.2 * 9.81), abs=1e-9)
    assert rolling.wy * R == pytest.approx(rolling.vx, abs=1e-9)


def test_a_rolling_ball_stops_where_and_when_the_closed_form_says():
    shot = simulate(TABLE, {"cue": (0.1, 0.6)}, Launch((0.5, 0), (0, 0.5 / R, 0)))
    assert shot.final["cue"] == pytest.approx((0.1 + 0.5**2 / (2 * 0.0981), 0.6), abs=1e-9)
    assert shot.duration == pytest.approx(0.5 / 0.0981, abs=1e-9)


def test_side_spin_wears_off_steadily_and_stops_at_zero():
    sliding, rolling, resting = simulate(
        TABLE, {"cue": (0.1, 0.6)}, Launch((0.5, 0), (0, 0, -10))
    ).paths["cue"]
    assert rolling.wz == pytest.approx(-10 + 10.9 * rolling.t)
    assert (sliding.alz, resting.wz, resting.alz, resting.y) == (10.9, 0, 0, 0.6)


def test_a_launch_with_no_speed_is_over_at_once():
    shot = simulate(TABLE, PAIR, Launch((0, 0)))
    assert (shot.final, shot.duration, shot.events) == (PAIR, 0, ())


@pytest.mark.parametrize(
    ("top", "low", "high"), [(0.4, 0.3, 1), (-0.05, -0.02, 0.02), (-0.5, -1, -0.1)]
)
def test_follow_stun_and_draw_come_out_of_the_spin(top, low, high):
    rolling_again = play(PAIR, 0, 1.5, top=top).paths["cue"][2]
    assert low < rolling_again.vx < high


def test_a_stunned_cue_ball_leaves_a_cut_near_the_tangent_line():
    balls = {"cue": (1.0, 0.6), "1": (1 + 2 * R * math.cos(0.5), 0.6 + 2 * R * math.sin(0.5))}
    shot = play(balls, 0, 3)
    assert 83 < degrees(after(shot, "ball", "1")) - degrees(after(shot, "ball")) < 90


def test_right_side_throws_the_object_ball_left_and_gives_it_left_spin():
    balls = {"cue": (1.0, 0.6), "1": (1 + 2 * R, 0.6)}
    struck = simulate(TABLE, balls, Launch((0.8, 0), (0, 0, 15))).paths["1"][0]
    assert 2 < degrees(struck) < 6
    assert struck.wz < 0
