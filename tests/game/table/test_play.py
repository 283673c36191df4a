import pytest

from game.physics import Stroke
from game.table.commands import PlaceCue, Shoot
from game.table.steps import EndRack, RecordShot, Settle
from tests.game.table.fake_table import ANN, BOB, CAT, TAP, FakeTable


@pytest.mark.parametrize(
    "act", [lambda who: Shoot(who, TAP), lambda who: PlaceCue(who, (0.3, 0.3))]
)
def test_only_the_player_at_the_table_may_act(act):
    assert FakeTable.playing().refuses(act(BOB.id)) == "not_your_turn"
    assert FakeTable.playing().refuses(act(CAT.id)) == "not_seated"
    assert FakeTable.seated().refuses(act(ANN.id)) == "no_rack"
    assert FakeTable.finished().refuses(act(BOB.id)) == "no_rack"


def test_the_break_is_from_the_kitchen():
    table = FakeTable.playing()
    assert table.view["in_hand"] == "kitchen"
    assert table.refuses(PlaceCue(ANN.id, (1.0, 0.5))) == "bad_placement"


def test_placement_is_not_final_until_the_stroke_and_buys_no_time():
    table = FakeTable.playing()
    table.wait(10)
    table.do(PlaceCue(ANN.id, (0.3, 0.3)))
    table.do(PlaceCue(ANN.id, (0.4, 0.5)))
    assert (table.view["in_hand"], table.view["time_left"]) == ("kitchen", 20)
    [record] = table.do(Shoot(ANN.id, TAP)).effects
    assert record.shot.paths["cue"][0][1:3] == (0.4, 0.5)


def test_the_cue_ball_cannot_be_moved_without_ball_in_hand():
    table = FakeTable.playing()
    table.lay_out(table.state.match.rack.balls)
    assert table.refuses(PlaceCue(ANN.id, (0.3, 0.3))) == "not_in_hand"


def test_the_clock_starts_when_all_shots_would_have_finished_playing():
    table = FakeTable.playing()
    [first] = table.do(Shoot(ANN.id, TAP)).effects
    [second] = table.do(Shoot(BOB.id, Stroke(angle=3.0, speed=0.5))).effects
    playing = first.shot.duration + second.shot.duration
    assert table.view["clock_starts_in"] == pytest.approx(playing, abs=0.01)
    assert table.view["time_left"] == 30
    table.wait(10)
    assert table.view["time_left"] == pytest.approx(20 + playing, abs=0.01)


def test_the_snapshot_names_the_blacks_pocket_and_potting_it_there_wins():
    table = FakeTable.playing()
    balls = {"cue": (2.0, 0.73), "1": (2.34, 1.07), "8": (0.2, 0.2), "9": (1, 1)}
    table.lay_out(balls, groups=("solids", "stripes"))
    table.do(Shoot(ANN.id, Stroke(angle=0.785398, speed=2, top=-0.3)))
    view = table.view
    assert (view["potted_order"], view["targets"], view["required_pocket"]) == (["1"], ["8"], 0)

    table.lay_out({**table.state.match.rack.balls, "cue": (0.5, 0.5)})
    step = table.do(Shoot(ANN.id, Stroke(angle=-2.356194, speed=2, top=-0.3)))
    assert [type(effect) for effect in step.effects] == [RecordShot, EndRack, Settle]
    view = table.view
    assert (view["phase"], view["winner"], view["turn"], view["pool"]) == ("finished", 0, None, 0)
    assert view["match"] == {"race_to": 1, "racks": [1, 0], "winner": 0, "last_shots": [2, None]}
    assert view["last_shot"]["explanation"] == "Ann potted the black and wins."
