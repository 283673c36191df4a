import json
import math
from pathlib import Path

import pytest

from game.devtools.validation import comparisons, experiments, published
from game.physics import simulate
from game.physics.lines import read_setup

REFERENCE_SHOTS = json.loads(Path(__file__).with_name("reference-shots.json").read_text())
ROWS = [
    *comparisons.closed_forms(),
    *comparisons.friction_and_throw(),
    *comparisons.cushions_and_cloth(),
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.check)
def test_the_engine_agrees_with_the_published_value(row):
    assert row.agrees, row


def test_the_rebound_follows_the_measured_curve_all_the_way():
    speeds = [0.5 + step / 20 for step in range(51)]
    measured = [published.rebound_speed(speed) for speed in speeds]
    assert [experiments.rebound_speed(v) for v in speeds] == pytest.approx(measured, rel=0.05)


@pytest.mark.parametrize("real", published.COLLISIONS[1:], ids=lambda real: f"{real.cut}°")
def test_measured_collisions_are_within_8_percent_and_3_degrees(real):
    ours = experiments.collision(real.speed, real.cut)
    assert ours.cue_speed == pytest.approx(real.cue_speed, rel=0.08)
    assert ours.object_speed == pytest.approx(real.object_speed, rel=0.08)
    assert ours.cue_angle == pytest.approx(real.cue_angle, abs=3)


def test_the_first_measured_collision_misses_by_no_more_than_the_docs_say():
    real = published.COLLISIONS[0]
    ours = experiments.collision(real.speed, real.cut)
    assert ours.cue_speed == pytest.approx(real.cue_speed, rel=0.13)
    assert ours.object_speed == pytest.approx(real.object_speed, rel=0.08)
    assert ours.cue_angle == pytest.approx(real.cue_angle, abs=3.3)


@pytest.mark.parametrize("case", REFERENCE_SHOTS, ids=lambda case: case["name"])
def test_balls_rest_within_10_mm_of_where_pooltool_puts_them(case):
    final = simulate(*read_setup(json.dumps(case["input"]))).final
    assert max(math.dist(final[ball], place) for ball, place in case["final"].items()) < 0.01
