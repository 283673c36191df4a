import math

import pytest

from game.play import models
from game.play.services import house_tables, snapping
from tests.support.fixtures import refusal

LAYOUT = {"cue": [0.8, 0.8], "1": [0.4, 0.4], "9": [2, 1]}
NEARLY = {"angle": -3 * math.pi / 4 + 0.01, "speed": 2, "top": -0.3}


def ask(visitor, **fields):
    return snapping.ask(visitor.table.pk, visitor.id, {**NEARLY, **fields})


@pytest.fixture
def game(ann):
    return ann.make(game="9-ball", mode="hotseat", layout=LAYOUT)


def test_asking_changes_nothing_and_the_stroke_played_is_the_snapped_one(ann, game):
    found = ask(ann)
    assert (found["ball"], found["pocket"], ann.look()["version"]) == ("1", 0, game["version"])
    assert ask(ann, angle=0)["angle"] is None
    shot = {**NEARLY, "snap": {"ball": "1", "pocket": 0}, "command_id": "once"}
    played = ann.do("shoot", **shot)
    assert played["last_shot"]["potted"] == ["1"]
    assert models.Shot.objects.get().stroke["angle"] == pytest.approx(found["angle"], abs=1e-3)
    assert ann.do("shoot", **shot)["version"] == played["version"]


def test_a_snapped_bank_is_called_in_its_own_pocket(ann):
    balls = {"cue": [1.27, 0.2], "1": [1.27, 0.8], "9": [2, 1]}
    ann.make(game="straight", mode="hotseat", layout=balls, house_rules={"style": "tournament"})
    strokes = ({"angle": math.pi / 2 + step / 200, "speed": 4, "top": 0} for step in range(18))
    bank = next(stroke for stroke in strokes if ask(ann, **stroke)["route"] == "bank")
    played = ann.do("shoot", **bank, snap=ask(ann, **bank))
    assert (played["seats"][0]["score"], played["turn"]) == (1, 0)


@pytest.mark.parametrize(("shown", "played"), [(None, 0), (0.05, 0.05), (0.06, 0)])
def test_out_of_reach_the_angle_shown_is_played_if_it_is_near(ann, game, shown, played):
    ann.do("shoot", angle=0, speed=1, snap={"ball": "1", "pocket": 0, "angle": shown})
    assert models.Shot.objects.get().stroke["angle"] == played


@pytest.mark.parametrize("snap", [True, {}, {"ball": "1", "pocket": 7}, {"ball": 1, "pocket": 0}])
def test_a_bad_snap_is_refused(ann, game, snap):
    assert refusal(ann.do, "shoot", **NEARLY, snap=snap).detail.startswith("snap: ")


def test_it_is_on_by_default_except_for_stakes_and_ranking(ann, shooter, waiter):
    assert refusal(ask, shooter).code == "snap_off"
    snap = {"ball": "1", "pocket": 0}
    assert refusal(shooter.do, "shoot", **NEARLY, snap=snap).code == "snap_off"
    house_tables.edit_table(None, ann.table.pk, snap=True)
    assert not ann.look()["config"]["snap"]
    assert ann.do("leave_table")["config"]["snap"]
    for options, allowed in (({}, True), ({"snap": False}, False), ({"ranked": True}, False)):
        assert ann.make(game="8-ball", mode="room", **options)["config"]["snap"] is allowed


def test_only_the_player_at_the_table_may_ask_and_from_where_they_hold_the_cue_ball(ann):
    ann.make(game="9-ball", mode="ai", layout=LAYOUT)
    assert refusal(ask, ann, x=0.7, y=0.7).code == "not_in_hand"
    ann.do("shoot", angle=0, speed=0.1)
    assert refusal(ask, ann).code == "not_your_turn"
    ann.make(game="9-ball", mode="practice", layout={**LAYOUT, "cue": [2, 0.3]})
    assert (ask(ann)["ball"], ask(ann, x=0.8, y=0.8)["ball"]) == (None, "1")
