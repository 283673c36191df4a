import math

import pytest

from game.physics import Feature, Kind, Launch, simulate
from tests.game.physics.shots import TABLE, R, after, before, first, play, roll, types

IN, OUT, SIZE = (0.9, 0.9), (1.6, 0.3), 0.066
PORTAL = Feature(Kind.PORTAL, IN, SIZE, OUT)


@pytest.mark.parametrize("speed", [0.8, 13])
@pytest.mark.parametrize(("entrance", "twin"), [(IN, OUT), (OUT, IN)])
def test_a_ball_leaves_the_twin_going_the_same_way(entrance, twin, speed):
    start = (entrance[0] - 0.3, entrance[1] + 0.03)
    shot = play({"cue": start}, 0, speed, features=[PORTAL])
    out = after(shot, "portal")
    assert first(shot, "portal").balls == ("cue",)
    assert (out.x, out.y) == pytest.approx((twin[0] + math.sqrt(SIZE**2 - 0.03**2), twin[1] + 0.03))
    assert (out.vx, out.vy, out.vz) == pytest.approx(before(shot, "portal"))
    assert types(shot)[:2] != ["portal", "portal"]


def test_it_takes_a_ball_by_its_centre():
    def passing(offset):
        return types(play({"cue": (0.6, 0.9 + offset)}, 0, 0.6, features=[PORTAL]))

    assert passing(SIZE - 1e-6) == ["portal"]
    assert passing(SIZE + 1e-6) == []


def test_a_jump_does_not_clear_it():
    shot = play({"cue": (0.65, 0.9)}, 0, 3.6, elevation=0.8, features=[PORTAL])
    assert types(shot)[0] == "portal"
    assert after(shot, "portal").z > 2 * R


def test_a_ball_rolls_on_across_when_another_lies_at_the_exit():
    blocker = (OUT[0] + SIZE + R, OUT[1])
    shot = play({"cue": (0.6, 0.9), "1": blocker}, 0, 0.6, features=[PORTAL])
    assert shot.events == ()
    assert shot.final["cue"] == pytest.approx(play({"cue": (0.6, 0.9)}, 0, 0.6).final["cue"])


def test_a_ball_rolls_on_across_when_a_bumper_stands_at_the_exit():
    bumper = Feature(Kind.BUMPER, (OUT[0] + SIZE, OUT[1]), 0.02)
    assert play({"cue": (0.6, 0.9)}, 0, 0.6, features=[PORTAL, bumper]).events == ()


def test_a_ball_just_clear_of_the_exit_is_hit():
    waiting = (OUT[0] + SIZE + 2 * R + 1e-6, OUT[1])
    shot = play({"cue": (0.6, 0.9), "1": waiting}, 0, 1, features=[PORTAL])
    assert types(shot)[:2] == ["portal", "ball"]


def test_a_ball_may_rest_in_a_portal_and_is_played_out_of_it():
    balls = {"cue": (0.7, 0.9), "1": (OUT[0] + SIZE, OUT[1])}
    left = play(balls, 0, 0.27, features=[PORTAL]).final
    assert math.dist(left["cue"], IN) < SIZE
    shot = play({"cue": left["cue"]}, 0, 0.5, features=[PORTAL])
    assert shot.events == ()
    assert shot.final["cue"][0] > IN[0] + SIZE


def test_a_ball_that_leaves_a_portal_and_spins_back_is_taken():
    shot = simulate(TABLE, {"cue": IN}, Launch((0.8, 0), (0, -8 / R, 0)), features=[PORTAL])
    assert types(shot)[0] == "portal"
    assert shot.paths["cue"][1] == after(shot, "portal")  # out and back within one slide
    assert after(shot, "portal").vx < 0


def test_a_ball_shot_from_one_portal_at_the_other_loops_eight_times():
    shot = roll((1.25, 0.6), IN, 3, features=[PORTAL])
    assert types(shot)[:9] == ["portal"] * 8 + ["cushion"]
    assert types(shot).count("portal") == 8
