from dataclasses import replace

import pytest

from game.physics import Feature, Kind, PhysicsError
from game.physics.feature_checks import checked_features
from tests.game.physics.shots import TABLE, play

BUMPER = Feature(Kind.BUMPER, (1.0, 0.6), 0.04)
WELL = Feature(Kind.WELL, (1.0, 0.6), 0.3)


@pytest.mark.parametrize(
    ("features", "cause"),
    [
        ([BUMPER] * 33, "At most 32 features"),
        ([WELL, WELL], "At most one feature may be a well"),
        ([replace(BUMPER, kind="moat")], "kind must be one of bumper, wall"),
        ([replace(BUMPER, radius=0)], "radius of a bumper must be from 0.002 to 1"),
        ([replace(BUMPER, radius=float("nan"))], "radius of a bumper must be a finite number"),
        ([Feature(Kind.POCKET, (0.7, 0), 0.02)], "radius of a pocket must be from 0.028575"),
        ([replace(BUMPER, at=(1.0,))], '"at" of a bumper must be [x, y]'),
        ([replace(BUMPER, at=(9, 0.6))], 'x in "at" of a bumper must be from -0.2 to 2.74'),
        ([replace(BUMPER, to=(1, 1))], 'bumper has no "to"'),
        ([replace(BUMPER, ball="1")], 'bumper has no "ball"'),
        ([replace(BUMPER, kind=Kind.WALL)], '"to" of a wall must be [x, y]'),
        ([replace(BUMPER, kind=Kind.WALL, to=BUMPER.at)], "at least 0.001 m apart"),
        ([Feature(Kind.PORTAL, (1, 1), 0.06, (2, 0.05))], '"to" of a portal must be from 0.06'),
        ([replace(WELL, kind=Kind.BOMB)], "must name an object ball"),
        ([replace(WELL, kind=Kind.BOMB, ball="cue")], "must name an object ball"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_feature_is_refused_by_name(features, cause):
    with pytest.raises(PhysicsError) as refusal:
        play({"cue": (0.3, 0.3)}, 0, 1, features=features)
    assert refusal.value.code == "bad_features"
    assert cause in refusal.value.detail


def test_a_feature_read_back_from_json_is_the_same_feature():
    [wall] = checked_features(TABLE, [Feature("wall", [1, 0.2], 0.01, [1, 0.5])])
    assert wall == Feature(Kind.WALL, (1.0, 0.2), 0.01, (1.0, 0.5))
    assert wall.kind is Kind.WALL
