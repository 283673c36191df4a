import math

import pytest

from tests.game.physics.shots import TABLE, L, R, after, degrees, first, play, rack, types

BLOCKED = {"cue": (0.4, 0.6), "1": (0.65, 0.6)}


def test_a_level_cue_keeps_every_ball_on_the_cloth():
    shot = play(rack(), 0, 13, side=0.3, top=0.4)
    assert {(s.z, s.vz) for path in shot.paths.values() for s in path} == {(0, 0)}


def test_a_jump_flies_under_gravity_and_each_bounce_is_half_as_fast():
    shot = play({"cue": (0.3, 0.6)}, 0, 3, elevation=0.7)
    rising, again = shot.paths["cue"][:2]
    assert (rising.vz, rising.ax, rising.az) == (pytest.approx(1.5 * math.sin(0.7)), 0, -9.81)
    assert first(shot, "slate").t == again.t == pytest.approx(2 * rising.vz / 9.81)
    assert again.vz == pytest.approx(rising.vz / 2)
    assert shot.paths["cue"][-1].z == 0


def test_a_jump_clears_a_ball_and_says_so():
    shot = play(BLOCKED, 0, 4, elevation=0.7)
    assert (shot.events[0].type, shot.events[0].balls) == ("jump_over", ("cue", "1"))
    assert types(shot).count("jump_over") == 1
    assert shot.paths["cue"][0].position_at(shot.events[0].t)[0] == pytest.approx(0.65)
    assert after(shot, "slate", "1").t == 0


def test_a_jump_that_passes_beside_a_ball_has_not_jumped_over_it():
    assert "jump_over" not in types(play(BLOCKED | {"1": (0.65, 0.66)}, 0, 4, elevation=0.7))


def test_a_low_jump_clips_the_ball_and_is_thrown_upwards():
    shot = play(BLOCKED, 0, 4, elevation=0.4)
    clipped = after(shot, "ball")
    assert shot.events[0].type == "ball"
    assert 0 < clipped.z < 2 * R
    assert clipped.vz > shot.paths["cue"][0].velocity_at(clipped.t)[2] + 0.5
    assert math.dist(clipped[1:4], (0.65, 0.6, 0)) == pytest.approx(2 * R)


def test_a_high_jump_leaves_the_table_where_it_crosses_the_cushion():
    shot = play({"cue": (2.0, 0.6)}, 0, 8, elevation=0.6)
    end = shot.paths["cue"][-1]
    assert (types(shot), shot.final["cue"]) == (["off_table"], None)
    assert (end.t, end.x, end.vx, end.az) == (shot.duration, pytest.approx(L), 0, 0)
    assert end.z > TABLE.nose_height


def test_a_low_hop_rebounds_from_the_cushion():
    shot = play({"cue": (2.45, 0.6)}, 0, 4, elevation=0.15)
    assert 0 < after(shot, "cushion").z < 0.27 * R
    assert shot.final["cue"] is not None


def test_a_ball_that_catches_the_top_of_the_nose_is_kicked_up():
    shot = play({"cue": (2.35, 0.6)}, 0, 4, elevation=0.35)
    kicked = after(shot, "cushion")
    assert kicked.z > 0.27 * R
    assert kicked.vz > 1


def test_a_hop_drops_into_a_pocket_that_a_high_jump_flies_over():
    balls, angle = {"cue": (L / 2, 0.3)}, -math.pi / 2
    assert types(play(balls, angle, 5, elevation=0.2)) == ["pocket"]
    assert types(play(balls, angle, 6, elevation=0.7)) == ["off_table"]


def test_side_with_a_raised_cue_swerves_back_against_the_squirt():
    level = play({"cue": (0.2, 0.6)}, 0, 1.5, side=0.4).paths["cue"]
    raised = play({"cue": (0.2, 0.6)}, 0, 1.5, side=0.4, elevation=0.2).paths["cue"]
    assert degrees(level[1]) == pytest.approx(degrees(level[0]))
    assert degrees(raised[1]) < degrees(raised[0]) - 2


def test_a_masse_stays_down_and_comes_back():
    path = play({"cue": (1.5, 0.6)}, 0, 5, top=-0.45, elevation=1.35).paths["cue"]
    assert all(segment.z == segment.vz == 0 for segment in path)
    assert path[1].vx < -0.5


def test_a_ball_dropped_on_a_frozen_rack_finds_its_way_down():
    shot = play(rack() | {"cue": (1.7, 0.635)}, 0, 2.8, elevation=1.0)
    assert after(shot, "ball").z > 1.9 * R
    assert shot.final["cue"] is not None
    assert not shot.capped
