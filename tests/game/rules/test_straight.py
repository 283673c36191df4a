import math

import pytest

from game.physics import CUE
from game.rules.rack import Call, Foul, Zone
from tests.game.rules.shots import (
    GEOMETRY,
    SAFETY,
    R,
    bounces,
    drops,
    flies_off,
    hits,
    laid_out,
    pots,
    racked,
    to_cushions,
)

CASUAL = laid_out("straight", "1 2 3 4")
CALLED = laid_out("straight", "1 2 3 4", style="tournament")
BREAK = racked("straight", style="tournament")
FOOT_X, MIDDLE = GEOMETRY.foot_spot
IN_RACK, ALSO_IN_RACK = (FOOT_X + 0.1, MIDDLE), (FOOT_X + 0.2, MIDDLE + 0.1)
CLEAR, IN_KITCHEN = (1.5, 0.9), (0.3, 0.3)
CENTRE = (GEOMETRY.length / 2, MIDDLE)
both_styles = pytest.mark.parametrize("style", ["casual", "tournament"])


def rerack(style, last, cue=(1.2, 0.5)):
    """Pot the 1, and leave the 2 and the cue ball at these places."""
    before = laid_out("straight", "1 2", style=style)
    return before.shot(*pots("1"), call=Call("1", 0), rest={"2": last, CUE: cue})


def on_apex(table):
    return [ball for ball, at in table.balls.items() if math.dist(at, GEOMETRY.foot_spot) < R]


def test_every_ball_is_a_point_in_any_pocket_and_no_cushion_is_needed():
    after = CASUAL.shot(hits("3"), drops("1", 2), drops("2", 5))
    assert (after.scores, after.turn, after.figures) == ((2, 0), 0, {"Play to": 30, "Run": 2})
    assert (after.shot(hits("3")).next_up, after.shot(hits("3")).run) == ((None, 1, None), 0)


@pytest.mark.parametrize("events", [[], [*pots("1"), drops(CUE)]])
def test_a_casual_foul_costs_a_point_and_gives_ball_in_hand(events):
    after = CASUAL.shot(*events)
    assert (after.scores, after.turn, after.in_hand) == ((-1, 0), 1, Zone.TABLE)


@both_styles
@pytest.mark.parametrize("goal", [15, 30, 50, 100])
def test_the_first_to_the_agreed_points_wins(style, goal):
    before = laid_out("straight", "1 2 3 4", style=style, points=goal).but(scores=(goal - 2, 0))
    nearly = before.shot(*pots("1"), call=Call("1", 0))
    assert (nearly.winner, nearly.shot(*pots("2"), call=Call("2", 0)).winner) == (None, 0)


@both_styles
def test_with_one_ball_left_fourteen_are_racked_with_the_apex_open(style):
    after = rerack(style, CLEAR)
    assert (len(after.balls), after.down, on_apex(after)) == (16, (), [])
    assert (after.balls["2"], after.balls[CUE], after.next_up) == (
        CLEAR,
        (1.2, 0.5),
        (None, 0, None),
    )


def test_a_casual_last_ball_in_the_way_goes_on_the_apex():
    assert on_apex(rerack("casual", IN_RACK)) == ["2"]


def test_a_casual_foul_that_leaves_one_ball_racks_the_rest():
    after = laid_out("straight", "1 2").shot(*pots("1"), drops(CUE))
    assert (len(after.balls), after.next_up) == (16, (Foul.SCRATCH, 1, Zone.TABLE))


@both_styles
def test_with_no_ball_left_fifteen_are_racked(style):
    before = laid_out("straight", "1 2", style=style)
    after = before.shot(*pots("1"), drops("2"), call=Call("1", 0))
    assert (len(after.balls), len(on_apex(after)), after.scores) == (16, 1, (2, 0))


@both_styles
def test_a_cue_ball_in_the_rack_is_in_hand_in_the_kitchen(style):
    after = rerack(style, CLEAR, cue=IN_RACK)
    assert (after.next_up, after.balls["2"]) == ((None, 0, Zone.KITCHEN), CLEAR)


def test_a_last_ball_in_the_rack_goes_to_the_head_spot_or_the_centre_if_that_is_blocked():
    assert rerack("tournament", IN_RACK).balls["2"] == GEOMETRY.head_spot
    assert rerack("tournament", IN_RACK, cue=GEOMETRY.head_spot).balls["2"] == CENTRE


def test_a_cue_ball_in_the_rack_goes_to_the_head_spot_if_the_last_ball_is_in_the_kitchen():
    after = rerack("tournament", IN_KITCHEN, cue=IN_RACK)
    assert (after.balls[CUE], after.in_hand) == (GEOMETRY.head_spot, None)
    on_the_spot = (GEOMETRY.head_string - R, MIDDLE)
    assert rerack("tournament", on_the_spot, cue=IN_RACK).balls[CUE] == CENTRE


def test_with_both_in_the_rack_fifteen_are_racked():
    after = rerack("tournament", IN_RACK, cue=ALSO_IN_RACK)
    assert (len(after.balls), len(on_apex(after)), after.in_hand) == (16, 1, Zone.KITCHEN)


def test_the_opening_break_needs_a_called_ball_or_the_cue_ball_and_two_others_to_a_cushion():
    assert BREAK.shot(*pots("1"), call=Call("1", 0)).scores == (1, 0)
    safe = BREAK.shot(hits("1"), *to_cushions("1 2 cue"), call=SAFETY)
    assert (safe.next_up, safe.scores) == ((None, 1, None), (0, 0))


@pytest.mark.parametrize("reached", ["1 2 3", "1 cue", ""])
def test_a_bad_opening_break_costs_two_and_the_opponent_may_demand_another(reached):
    after = BREAK.shot(hits("1"), *to_cushions(reached), call=SAFETY)
    assert (after.foul, after.scores, after.fouls) == (Foul.BAD_BREAK, (-2, 0), (0, 0))
    assert (after.turn, after.choices) == (1, ["accept", "opponent_rebreaks"])
    again = after.choose("opponent_rebreaks")
    assert (again.turn, again.breaking, again.scores) == (0, True, (-2, 0))
    assert after.choose("accept").next_up == (None, 1, None)


def test_a_ball_off_the_table_counts_as_reaching_a_cushion_on_the_opening_break():
    after = BREAK.shot(hits("1"), *to_cushions("1 cue"), flies_off("2"), call=SAFETY)
    assert (after.foul, after.scores, after.choices) == (Foul.OFF_TABLE, (-1, 0), [])


def test_a_scratch_on_a_good_opening_break_costs_one():
    after = BREAK.shot(hits("1"), *to_cushions("1 2 cue"), drops(CUE), call=SAFETY)
    assert (after.scores, after.next_up) == ((-1, 0), (Foul.SCRATCH, 1, Zone.KITCHEN))


def test_a_called_ball_scores_with_all_that_drop_beside_it():
    after = CALLED.shot(*pots("1", 4), drops("2"), call=Call("1", 4))
    assert (after.scores, after.turn) == ((2, 0), 0)


@pytest.mark.parametrize("call", [Call("1", 3), SAFETY])
def test_without_the_call_they_are_spotted(call):
    after = CALLED.shot(*pots("1", 4), drops("2"), call=call)
    assert (after.scores, after.next_up, after.down) == ((0, 0), (None, 1, None), ())
    assert after.balls["1"] == GEOMETRY.foot_spot


def test_a_foul_costs_one_and_the_cue_ball_stays_unless_pocketed():
    missed = CALLED.shot()
    assert (missed.scores, missed.in_hand, missed.balls) == ((-1, 0), None, CALLED.balls)
    scratch = CALLED.shot(*pots("1"), drops(CUE), call=Call("1", 0))
    assert (scratch.scores, scratch.in_hand, scratch.down) == ((-1, 0), Zone.KITCHEN, ())


def test_a_third_foul_running_costs_fifteen_more_and_a_new_opening_break():
    safe = hits("1"), bounces(0)
    after = CALLED.shot().shot(*safe).shot().shot(*safe).shot()
    assert (after.scores, after.fouls, after.winner) == ((-18, 0), (0, 0), None)
    assert (after.turn, after.breaking, after.in_hand, len(after.balls)) == (0, True, "kitchen", 16)
