import math

import pytest

from game.physics import CUE, Stroke
from game.rules.rack import BadCall, Call
from tests.game.rules.shots import PUSH_OUT, SAFETY, R, laid_out, straight_in

CALLED = laid_out("8-ball", "1 9 8", groups=("solids", "stripes"), style="tournament")


def settled(table, call=None, angle=0.0, side=0.0):
    stroke = Stroke(angle, 2, side)
    call = table.rules.settle_call(table.geometry, table.rack, stroke, call)
    assert table.rules.settle_call(table.geometry, table.rack, stroke, call) == call
    return call


@pytest.mark.parametrize("pocket", range(6))
def test_the_obvious_call_is_the_ball_and_pocket_on_the_aim_line(pocket):
    table = laid_out("straight", "2", straight_in("1", pocket), style="tournament")
    assert settled(table, angle=table.towards("1")) == Call("1", pocket)


def test_a_cut_is_called_where_it_sends_the_ball():
    table = laid_out("straight", "", {CUE: (1.0, 0.635), "1": (1.9, 0.635)}, style="tournament")
    cut = math.atan2(1.4 * R, 0.9)
    assert (settled(table, angle=cut), settled(table, angle=-cut)) == (Call("1", 1), Call("1", 4))


def test_the_aim_line_allows_for_squirt():
    places = {CUE: (0.3, 0.6), "1": (2.2, 0.6), "2": (2.2, 0.6 + 2.7 * R)}
    table = laid_out("straight", "", places, style="tournament")
    assert (settled(table).ball, settled(table, side=0.5).ball) == ("1", "2")


def test_the_aim_line_is_followed_off_a_cushion():
    places = {CUE: (1.0, 0.6), "1": (0.5, 0.6), "2": (2.0, 0.8)}
    assert settled(laid_out("straight", "", places, style="tournament")).ball == "1"


def test_a_players_own_call_stands():
    assert (settled(CALLED, Call("1", 5)), settled(CALLED, SAFETY)) == (Call("1", 5), SAFETY)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (PUSH_OUT, "not open"),
        (Call(option="jump"), "only options"),
        (Call(CUE, 0), "these balls: 1"),
        (Call("77", 0), "these balls: 1"),
        (Call(pocket=0), "these balls: 1"),
        (Call("1"), "pocket"),
        (Call("1", 6), "pocket"),
    ],
)
def test_a_bad_call_names_its_fault(call, reason):
    with pytest.raises(BadCall, match=reason):
        settled(CALLED, call)


@pytest.mark.parametrize("call", [None, SAFETY, Call("77", 9)])
def test_a_call_is_ignored_where_the_game_has_no_use_for_one(call):
    assert settled(laid_out("9-ball", "1 9", style="tournament"), call) is None


def test_snooker_names_a_colour_and_no_pocket():
    table = laid_out("snooker", "red1 blue pink").but(on_colour=True)
    assert settled(table, Call("pink", 3)) == Call("pink")
    assert settled(table, SAFETY, angle=table.towards("blue")) == Call("blue")


@pytest.mark.parametrize(
    ("cue", "black", "angle"),
    [((0.67, 0.13), (0.02, 0.008), -2.956059), ((1.23, 1.09), (1.239, 1.277), 1.522705)],
)
def test_a_ball_hanging_in_the_jaws_is_called_in_that_pocket(cue, black, angle):
    before = laid_out("8-ball", "9", {CUE: cue, "8": black}, ("solids", "stripes"))
    assert before.strike(angle, 2, top=-0.45).winner == 0
