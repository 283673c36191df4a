"""The shots that make event-driven engines stall."""

import math
from random import Random

import pytest

from game.devtools.validation.arrangements import Arrangement, wedged_in_a_mouth
from game.devtools.validation.properties import examine
from game.physics import Launch, Stroke, engine, simulate
from game.physics.kernel import compiler, pressing
from game.physics.lines import Setup, read_setup
from game.physics.plane import bearing
from tests.game.physics.shots import TABLE, L, R, play, rack, types


def sound_shot(balls, stroke):
    examination = examine(Setup(TABLE, balls, stroke))
    assert examination.violations == []
    return examination.shot


def test_a_dead_straight_shot_disturbs_no_distant_ball():
    balls = {"cue": (0.5, 0.6), "1": (0.8, 0.6), "2": (2.4, 0.6), "3": (0.1, 0.6)}
    shot = sound_shot(balls, Stroke(0, 0.8))
    assert [event.balls for event in shot.events] == [("cue", "1")]
    assert (shot.final["2"], shot.final["3"]) == (balls["2"], balls["3"])


def test_a_shot_along_the_tangent_leaves_a_touching_ball_alone():
    shot = play({"cue": (1.0, 0.6), "1": (1.0, 0.6 + 2 * R)}, 0, 0.5)
    assert shot.events == ()


@pytest.mark.parametrize("speed", [0.8, 3, 13])
@pytest.mark.parametrize("count", [1, 5, 15])
def test_follow_into_a_line_frozen_to_the_cushion_takes_few_events(speed, count):
    line = {str(n): (L - R - 2 * R * n, 0.6) for n in range(count)}
    shot = sound_shot({"cue": (L - 2 * R * count - 0.2, 0.6)} | line, Stroke(0, speed, top=0.5))
    assert count < len(shot.events) < 200


def test_a_ball_spinning_against_the_cushion_bounces_too_little_to_see():
    shot = sound_shot({"cue": (L - R, 0.6)}, Launch((0, 0), (0, 300, 0)))
    assert 3 < len(shot.events) < 60
    assert min(segment.x for segment in shot.paths["cue"]) > L - R - 0.001


@pytest.mark.parametrize("speed", [0.05, 1, 13])
def test_two_balls_driven_into_one_pocket_s_jaws_come_to_rest(speed):
    table = Arrangement(TABLE, Random(2))
    wedged_in_a_mouth(table)
    cue, left, right = table.places
    shot = sound_shot(
        {"cue": cue, "1": left, "2": right}, Stroke(bearing(cue, left), speed, top=0.5)
    )
    assert {"ball", "cushion"} <= set(types(shot))
    assert len(shot.events) < 400


def test_a_ball_that_stays_on_top_of_others_is_off_the_table(monkeypatch):
    # Balls nearly always roll out from under it, so the limits are changed, in the plain kernel.
    monkeypatch.setattr(compiler, "has_numba", lambda: False)
    monkeypatch.setattr(pressing, "SLOW", math.inf)
    monkeypatch.setattr(pressing, "_least_parting", lambda ball: 0.0)
    monkeypatch.setattr(pressing, "PERCHED", 1)
    shot = play({"cue": (0.4, 0.6), "1": (0.65, 0.6)}, 0, 4, elevation=0.4)
    assert types(shot)[:2] == ["ball", "off_table"]
    assert shot.final["cue"] is None


def test_the_event_cap_stops_a_shot_in_a_legal_layout_and_logs_how_to_repeat_it(
    monkeypatch, caplog
):
    monkeypatch.setattr(engine, "EVENT_CAP", 12)
    shot = simulate(TABLE, rack(), Stroke(0, 10))
    line = caplog.messages[0].partition(": ")[2]
    assert shot.capped
    assert examine(Setup(TABLE, rack(), Stroke(0, 10))).violations == ["the event cap is reached"]
    assert simulate(*read_setup(line)) == shot
