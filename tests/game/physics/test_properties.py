from dataclasses import replace
from random import Random

import pytest

from game.physics import TABLE_KINDS, Event, Stroke, simulate
from game.physics.lines import Setup
from game.physics.proof import properties
from game.physics.proof.awkward import awkward_shot
from game.physics.proof.properties import examine, judge
from game.physics.proof.soak import soak
from game.physics.shot import Paths
from tests.game.physics.shots import TABLE, R

PLAIN = Setup(TABLE, {"cue": (0.5, 0.6), "1": (1.0, 0.62), "2": (0.7, 0.2)}, Stroke(0, 2, 0.2))


def test_a_slice_of_the_soak_breaks_no_property():
    findings = soak(seed=2026, numbers=range(4000))
    assert findings.failures == []
    assert findings.counts["mirrored"] > 2000


def test_the_soak_reaches_every_table_ball_size_and_kind_of_event():
    setups = [awkward_shot(2026, number) for number in range(600)]
    assert {setup.geometry.kind for setup in setups} == set(TABLE_KINDS)
    assert {setup.geometry.ball_size for setup in setups} == set(range(18, 45))
    seen = {event.type for setup in setups for event in simulate(*setup).events}
    assert seen == {"ball", "squeeze", "cushion", "pocket", "off_table", "slate", "jump_over"}


def test_the_properties_hold_with_extreme_coefficients():
    chance = Random(1)
    extremes = {
        "slide": (0.001, 2),
        "roll": (0.001, 1),
        "ball_restitution": (0, 1),
        "ball_friction": (0, 5),
        "cushion_restitution": (0, 0.95),
        "cushion_fade": (0, 1),
        "cushion_friction": (0, 1),
        "slate_restitution": (0, 0.9),
    }
    for number in range(400):
        setup = awkward_shot(7, number)
        chosen = {name: chance.choice(limits) for name, limits in extremes.items()}
        coefficients = setup.geometry.coefficients.overridden(chosen)
        assert examine(setup._replace(coefficients=coefficients)).violations == [], number


def spoiled(ball, segment, **changes):
    """Return the faults found in a plain shot with one of its segments altered."""
    shot = simulate(*PLAIN)
    records = shot.paths.records.copy()
    row = (records["ball"] == list(shot.paths).index(ball)).nonzero()[0][segment]
    for name, value in changes.items():
        records[name][row] = value
    return judge(PLAIN, replace(shot, paths=Paths(list(shot.paths), records))).violations


@pytest.mark.parametrize(
    ("ball", "segment", "changes", "fault"),
    [
        ("2", 0, {"x": 0.7, "y": 0.65}, "balls overlap"),
        ("2", 0, {"y": R - 2e-6}, "a ball enters a cushion or crosses a drop"),
        ("2", 0, {"x": 0.0, "y": 0.0}, "a ball enters a cushion or crosses a drop"),
        ("2", 0, {"z": -1e-6}, "a ball sinks into the cloth"),
        ("1", 2, {"y": 0.3}, "a path jumps"),
        ("1", 2, {"wz": 50}, "energy rises"),
        ("cue", 0, {"wz": 500}, "the opening adds energy"),
        ("1", -1, {"vx": 1e-3}, "a path does not end at rest where its ball does"),
    ],
)
def test_a_spoiled_path_is_caught(ball, segment, changes, fault):
    assert spoiled(ball, segment) == []
    assert fault in spoiled(ball, segment, **changes)


def test_a_brush_of_two_micrometres_in_mid_segment_is_caught():
    x, y, _ = simulate(*PLAIN).paths["cue"][0].position_at(0.1)
    slope = (y - 0.6) / (x - 0.5)
    depth = (2 * R - 2e-6) / (1 + slope**2) ** 0.5
    assert "balls overlap" in spoiled("2", 0, x=x + slope * depth, y=y - depth)


def test_a_spoiled_outcome_is_caught():
    shot = simulate(*PLAIN)
    off_cloth = judge(PLAIN, replace(shot, final=shot.final | {"2": (9.0, 9.0)})).violations
    assert {"the final layout is illegal", "a second run differs"} <= set(off_cloth)
    late = replace(shot, events=(Event(99, "slate", ("cue",)), *shot.events))
    assert "events are out of order" in judge(PLAIN, late).violations


def test_a_shot_that_does_not_mirror_is_caught(monkeypatch):
    mirrored = properties.mirrored
    monkeypatch.setattr(properties, "mirrored", lambda s: mirrored(s)._replace(stroke=s.stroke))
    assert examine(PLAIN).violations == ["the mirrored shot differs"]
