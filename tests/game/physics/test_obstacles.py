import math

import pytest

from game.physics import (
    COURSES,
    Feature,
    Kind,
    PhysicsError,
    Stroke,
    obstacle_course,
    simulate,
    simulate_batch,
)
from tests.game.physics.shots import TABLE, R, W, after, before, first, play, rack, roll, types

WALL = Feature(Kind.WALL, (1.0, 0.1), 0.0127, (1.0, 1.17))
BUMPER = Feature(Kind.BUMPER, (1.0, 0.6), 0.045)


@pytest.mark.parametrize("angle", [0, 0.3, -0.6])
@pytest.mark.parametrize("side", [0, 0.5])
def test_a_wall_keeps_85_percent_of_the_speed_into_it_and_all_the_rest(angle, side):
    shot = play({"cue": (0.6, 0.6)}, angle, 3, side, features=[WALL])
    (vx, vy, _), out = before(shot, "obstacle"), after(shot, "obstacle")
    assert (out.vx, out.vy) == pytest.approx((-0.85 * vx, vy))
    assert out.x == pytest.approx(1.0 - 0.0127 - R)
    event = first(shot, "obstacle")
    assert (event.balls, event.pocket, event.rail) == (("cue",), None, None)
    assert event.speed == pytest.approx(vx, abs=1e-3)


def test_a_bumper_bounces_a_ball_along_the_line_of_centres():
    shot = play({"cue": (0.6, 0.6 + (0.045 + R) / math.sqrt(2))}, 0, 2, features=[BUMPER])
    speed, out = before(shot, "obstacle")[0], after(shot, "obstacle")
    assert (out.vx, out.vy) == pytest.approx((0.075 * speed, 0.925 * speed))


def test_a_ball_that_rolls_in_rolls_out():
    out = after(roll((0.6, 0.5), (1.0, 0.7), 1, features=[WALL]), "obstacle")
    assert (out.vx, out.vy) == pytest.approx((R * out.wy, -R * out.wx))


def test_nothing_tunnels_through_the_thinnest_wall_at_full_power():
    fence = Feature(Kind.WALL, (1.0, 0.0), 0.002, (1.0, W))
    strokes = [Stroke(n / 100, 13) for n in range(-100, 101)]
    batch = simulate_batch(TABLE, {"cue": (0.6, 0.6)}, strokes, features=[fence])
    assert all("obstacle" in types(outcome) for outcome in batch)
    assert not (batch.finals[:, 0, 0] > 1.0).any()


@pytest.mark.parametrize("obstacle", [WALL, BUMPER])
def test_a_jump_clears_it_and_a_low_hop_does_not(obstacle):
    high = play({"cue": (0.75, 0.6)}, 0, 3.6, elevation=0.8, features=[obstacle])
    assert types(high)[0] == "slate"
    assert after(high, "slate").x > 1.1
    low = play({"cue": (0.75, 0.6)}, 0, 3.6, elevation=0.2, features=[obstacle])
    assert after(low, "obstacle").vx < 0


def test_a_ball_that_lands_on_top_bounces_across_and_off():
    plateau = Feature(Kind.BUMPER, (1.3, 0.6), 0.3)
    shot = play({"cue": (0.75, 0.6)}, 0, 3.6, elevation=0.8, features=[plateau])
    (vx, _, vz), out = before(shot, "obstacle"), after(shot, "obstacle")
    assert (out.vx, out.vz) == pytest.approx((vx, -0.85 * vz))
    assert after(shot, "slate").x > 1.6


@pytest.mark.parametrize("obstacle", [WALL, BUMPER])
def test_a_ball_may_touch_an_obstacle_but_not_be_on_it(obstacle):
    touching = 1.0 - obstacle.radius - R
    frozen = play({"cue": (touching, 0.6)}, 0, 1, features=[obstacle])
    assert first(frozen, "obstacle").t == 0
    with pytest.raises(PhysicsError, match=f"Ball 7 at .* is on a {obstacle.kind}") as refusal:
        play({"cue": (0.3, 0.3), "7": (touching + 1e-5, 0.6)}, 0, 1, features=[obstacle])
    assert refusal.value.code == "on_obstacle"


@pytest.mark.parametrize("course", COURSES)
def test_every_course_leaves_the_break_its_line(course):
    shot = play(rack(), 0, 10, features=obstacle_course(TABLE, course))
    assert shot.events[0] == play(rack(), 0, 10).events[0]


def test_features_that_no_ball_meets_change_nothing():
    balls, stroke = {"cue": (0.3, 0.3), "1": (0.32, 0.6)}, Stroke(1.5, 0.8)
    shot = simulate(TABLE, balls, stroke, features=obstacle_course(TABLE, "gauntlet"))
    assert shot.as_json(exact=True) == simulate(TABLE, balls, stroke).as_json(exact=True)


def test_a_ball_that_comes_to_lie_on_obstacles_is_off_the_table():
    trough = [Feature(Kind.WALL, (x, 0.1), 0.002, (x, 1.1)) for x in (0.975, 1.025)]
    lobs = [Stroke(0, 2 + n / 100, elevation=1.1) for n in range(40)]
    outcomes = list(simulate_batch(TABLE, {"cue": (0.9, 0.6)}, lobs, features=trough))
    lodged = [outcome for outcome in outcomes if outcome.final["cue"] is None]
    assert {tuple(types(outcome)[-2:]) for outcome in lodged} == {("obstacle", "off_table")}
    assert not any(outcome.capped for outcome in outcomes)
