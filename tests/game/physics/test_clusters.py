import math
import statistics
from dataclasses import replace

import pytest

from game.devtools.benchmarks.scenes import breaks
from game.physics import Stroke, simulate
from game.physics.plane import beyond
from tests.game.physics.shots import TABLE, R, after, degrees, play, rack, segment_at, types


def test_a_professional_s_break_opens_the_rack():
    shots = [play(balls, stroke.angle, 10.7) for balls, stroke in breaks(40)]
    at_cushions = [{e.balls for e in shot.events if e.type == "cushion"} for shot in shots]
    assert statistics.mean(map(len, at_cushions)) > 10
    assert 0.3 < statistics.mean(types(shot).count("pocket") for shot in shots) < 2


@pytest.mark.parametrize("gap", [0, 1e-9, 1e-4, 2e-4])
def test_a_square_break_keeps_its_momentum_and_its_symmetry(gap):
    shot = play(rack(gap), 0, 10)
    hit = shot.events[0]
    leaving = {ball: segment_at(shot, ball, hit.t + 1e-9) for ball in shot.paths}
    assert sum(segment.vx for segment in leaving.values()) == pytest.approx(hit.speed, abs=1e-3)
    assert leaving["11"].vy == pytest.approx(-leaving["15"].vy, rel=0.02)
    assert leaving["cue"].vx < 0


def test_balls_collide_only_where_they_touch_and_squeeze_across_a_gap():
    shot = play(rack(1e-4), 0, 10)
    gaps = {"ball": [], "squeeze": []}
    for event in shot.events:
        if event.type in gaps:
            places = [segment_at(shot, ball, event.t).position_at(event.t) for ball in event.balls]
            gaps[event.type].append(math.dist(*places) - 2 * R)
    assert max(map(abs, gaps["ball"])) <= 1e-7
    assert 1e-7 < min(gaps["squeeze"]) <= max(gaps["squeeze"]) < 0.001


def test_a_ball_that_splits_two_others_sends_them_off_alike():
    shot = play({"cue": (1.0, 0.6), "1": (1.2, 0.6 - R), "2": (1.2, 0.6 + R)}, 0, 2)
    left, right = after(shot, "ball", "2"), after(shot, "ball", "1")
    assert (left.vx, left.vy) == pytest.approx((right.vx, -right.vy), rel=0.02)


def test_a_frozen_line_passes_most_of_the_speed_to_its_last_ball():
    line = {str(n): (1.2 + 2 * R * n, 0.6) for n in range(5)}
    shot = play({"cue": (1.0, 0.6)} | line, 0, 3)
    speeds = [after(shot, "ball", ball).vx / shot.events[0].speed for ball in line]
    assert speeds[-1] > 0.8
    assert max(map(abs, speeds[:-1])) < 0.2


def test_a_frozen_combination_is_thrown():
    near = (1.2, 0.6)
    shot = play({"cue": beyond(near, 0.6, -0.2), "1": near, "2": (1.2 + 2 * R, 0.6)}, 0.6, 1)
    assert 1 < degrees(after(shot, "ball", "2")) < 7


@pytest.mark.parametrize("restitution", [0.5, 0.95, 1])
def test_a_neighbour_that_takes_no_load_changes_nothing(restitution):
    coefficients = replace(TABLE.coefficients, ball_restitution=restitution)
    pair = {"cue": (1.0, 0.6), "1": (1.2, 0.6)}
    alone, beside = (
        after(simulate(TABLE, balls, Stroke(0, 3), coefficients), "ball", "1").vx
        for balls in (pair, pair | {"2": (1.2, 0.6 + 2 * R + 1e-5)})
    )
    assert beside == pytest.approx(alone, rel=0.005)
