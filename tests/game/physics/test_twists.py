import math
from itertools import pairwise

import pytest

from game.physics import EXTRA_POCKET, Feature, Kind, Stroke, simulate, simulate_batch
from tests.game.physics.shots import TABLE, R, after, degrees, first, play, rack, roll, types

POCKET = Feature(Kind.POCKET, (0.7, 0.0), 2.1 * R)
WELL = Feature(Kind.WELL, (1.27, 0.635), 0.3)
AROUND = {"cue": (0.5, 0.6), "1": (1.2, 0.6), "2": (1.2, 0.7), "3": (1.2, 0.4), "4": (1.2, 0.9)}


def bomb(balls, name):
    return Feature(Kind.BOMB, balls[name], 0.25, ball=name)


@pytest.mark.parametrize("start", [(0.7, 0.5), (0.2, R)])
def test_the_extra_pocket_takes_a_ball_by_its_centre(start):
    shot = roll(start, (0.7, R), 1, features=[POCKET])
    [event], end = shot.events, shot.paths["cue"][-1]
    assert (event.type, event.pocket, shot.final["cue"]) == ("pocket", EXTRA_POCKET, None)
    assert math.dist((end.x, end.y), POCKET.at) == pytest.approx(POCKET.radius)


def test_a_ball_that_the_pocket_opens_under_drops_at_once():
    balls = {"cue": (0.3, 0.6), "1": (0.7, R), "2": (0.7, POCKET.radius + R)}
    shot = play(balls, 0, 0.3, features=[POCKET])
    assert [(e.t, e.type, e.balls, e.pocket) for e in shot.events] == [(0, "pocket", ("1",), 6)]
    assert (shot.final["1"], shot.final["2"]) == (None, balls["2"])


def test_a_bomb_throws_near_balls_harder_than_far_ones_and_none_beyond_its_reach():
    shot = play(AROUND, 0, 1, features=[bomb(AROUND, "1")])
    hit, blast = shot.events[:2]
    assert (hit.type, blast.type, blast.balls, blast.t) == ("ball", "blast", ("1",), hit.t)
    near, far, beyond = (after(shot, "blast", name) for name in "234")
    assert (near.vx, near.vy) == pytest.approx((0, 1.8))
    assert (far.vx, far.vy) == pytest.approx((0, -0.6))
    assert beyond.t == 0
    assert after(shot, "blast").vx < -2


def test_a_bomb_goes_off_once_in_each_shot():
    balls = {"cue": (2.0, 0.6), "1": (2.4, 0.6)}
    batch = simulate_batch(TABLE, balls, [Stroke(0, 8, top=0.4)] * 2, features=[bomb(balls, "1")])
    for outcome in batch:
        assert types(outcome).count("ball") > 1
        assert types(outcome).count("blast") == 1


def test_a_bomb_inside_a_rack_goes_off_with_the_break():
    shot = play(rack(), 0, 8, features=[bomb(rack(), "5")])
    assert first(shot, "blast").t == first(shot, "ball").t


def test_a_bomb_that_is_jumped_or_only_close_to_a_hit_stays_whole():
    balls = {"cue": (0.4, 0.6), "1": (0.65, 0.6)}
    jump = play(balls, 0, 3.6, elevation=0.8, features=[bomb(balls, "1")])
    assert types(jump)[:2] == ["jump_over", "slate"]
    balls = {"cue": (0.5, 0.6), "1": (1.0, 0.6), "2": (1.0, 0.6 + 2 * R + 1e-5)}
    assert types(play(balls, 0, 0.8, features=[bomb(balls, "2")])) == ["ball"]


def test_a_bomb_whose_ball_is_gone_is_a_dud():
    balls = {"cue": (0.5, 0.6), "2": (1.2, 0.6)}
    assert play(balls, 0, 2, features=[bomb(AROUND, "1")]).events == play(balls, 0, 2).events


def test_a_well_bends_a_path_towards_it_and_a_slow_one_more():
    def bend(speed, y):
        path = roll((0.8, y), (2, y), speed, features=[WELL]).paths["cue"]
        return degrees(next(s for s in path if s.x > 1.27 and math.dist(s[1:3], WELL.at) > 0.3))

    assert bend(1, 0.5) > bend(2, 0.5) > 5
    assert bend(1, 0.77) == pytest.approx(-bend(1, 0.5))


def test_a_well_pulls_in_short_steps_and_the_ball_stays_rolling():
    path = roll((0.8, 0.5), (2, 0.5), 0.6, features=[WELL]).paths["cue"]
    steps = [(a, b) for a, b in pairwise(path) if math.dist(a[1:3], WELL.at) < 0.3]
    assert len(steps) > 10
    for step, following in steps:
        assert following.t - step.t <= 0.04 + 1e-12
        assert following[1:4] == pytest.approx(step.position_at(following.t))
        assert (step.vx, step.vy) == pytest.approx((R * step.wy, -R * step.wx))


def test_a_well_leaves_alone_balls_that_lie_still_or_pass_outside_it():
    balls = {"cue": (0.8, 0.3), "1": (1.27, 0.5)}
    assert play(balls, 0, 0.6, features=[WELL]).final == play(balls, 0, 0.6).final


def test_a_ball_caught_in_a_well_comes_to_rest():
    shot = play({"cue": (1.27, 0.5)}, 0, 0.3, features=[WELL])
    assert math.dist(shot.final["cue"], WELL.at) < 0.3
    assert shot.duration < 8


def test_a_well_and_a_portal_make_no_perpetual_motion():
    # The portal lifts the ball from the bottom of the well to its side, again and again.
    lift = Feature(Kind.PORTAL, WELL.at, 0.03, (1.0, 0.635))
    shot = simulate(TABLE, {"cue": (1.1, 0.635)}, Stroke(0, 0.1), features=[WELL, lift])
    assert "portal" in types(shot)
    assert not shot.capped
    assert shot.duration < 15
