import math

import pytest

from game.physics import CUE, Stroke, simulate, table_geometry
from game.rules.rack import Call, Foul, Zone
from game.rules.snooker.balls import COLOURS, REDS
from tests.game.rules.shots import (
    bounces,
    drops,
    flies_off,
    hits,
    jumps_over,
    laid_out,
    pots,
    racked,
    straight_in,
)

TABLE = table_geometry("snooker")
SPOTS, R = dict(TABLE.spots), TABLE.ball_radius
both_styles = pytest.mark.parametrize("style", ["casual", "tournament"])
# The blue stands between the cue ball and the only red.
HIDDEN = {CUE: (1.3, 1.4), "blue": (1.5, 1.4), "red1": (2.5, 1.4)}


def frame(reds=3, at=None, style="tournament", colours=COLOURS):
    places = {colour: SPOTS[colour] for colour in colours} | {CUE: (1.2, 0.6)} | (at or {})
    return laid_out("snooker", " ".join(REDS[:reds]), places, style=style)


def on_a_colour(**setting):
    return frame(**setting).shot(*pots("red1"))


def free_ball(reds=1, at=HIDDEN, **setting):
    """Bob fouls, and leaves Ann snookered. The scores are put back to nothing."""
    return frame(reds, at, **setting).but(turn=1).shot().choose("play").but(scores=(0, 0))


def test_the_classic_frame_has_147_on_the_table_and_starts_from_the_d():
    table = racked("snooker")
    assert (table.in_hand, table.targets, table.figures["Remaining"]) == (Zone.D, REDS, 147)
    assert {colour: table.balls[colour] for colour in COLOURS} == SPOTS
    assert all(SPOTS["pink"][0] < table.balls[red][0] < SPOTS["black"][0] for red in REDS)


def test_the_other_set_ups_scatter_the_reds_or_every_ball():
    reds, everything = (
        racked("snooker", style="casual", setup=setup).balls
        for setup in ("random_reds", "all_random")
    )
    assert all(reds[colour] == SPOTS[colour] != everything[colour] for colour in COLOURS)
    assert min(reds[red][0] for red in REDS) < TABLE.length / 2
    assert len(reds) == len(everything) == 22


@both_styles
def test_a_maximum_break(style):
    table = racked("snooker", style=style)
    for red in REDS:
        table = table.shot(*pots(red))
        assert table.targets == COLOURS
        table = table.shot(*pots("black"), call=Call("black"))
    for colour in COLOURS:
        assert (table.targets, table.run + table.figures["Remaining"]) == ((colour,), 147)
        table = table.shot(*pots(colour))
    assert (table.scores, table.winner) == ((147, 0), 0)


@both_styles
def test_two_reds_score_two_and_no_cushion_is_needed(style):
    assert frame(style=style).shot(*pots("red1"), drops("red2")).scores == (2, 0)
    assert frame(style=style).shot(hits("red1")).next_up == (None, 1, None)


@both_styles
def test_after_a_missed_colour_the_opponent_is_on_a_red_or_else_the_yellow(style):
    assert on_a_colour(style=style).shot(hits("blue")).targets == ("red2", "red3")
    assert on_a_colour(reds=1, style=style).shot(hits("blue")).targets == ("yellow",)


@both_styles
def test_reds_potted_on_a_foul_stay_down_and_a_lost_cue_ball_goes_in_the_d(style):
    after = frame(style=style).shot(*pots("red1"), drops(CUE))
    assert (after.next_up, after.scores) == ((Foul.SCRATCH, 1, Zone.D), (0, 4))
    assert after.targets == ("red2", "red3")


def test_a_colour_off_the_table_is_spotted():
    after = frame().shot(hits("red1"), flies_off("pink"))
    assert (after.foul, after.scores) == (Foul.OFF_TABLE, (0, 6))
    assert after.balls["pink"] == SPOTS["pink"]


@both_styles
def test_a_red_off_the_table_stays_off(style):
    before = frame(0, {CUE: (3.05, 0.4), "red1": (3.2, 0.4)}, style)
    after = before.strike(0, 11, elevation=0.15)
    assert (after.foul, after.scores, "red1" in after.balls) == (Foul.OFF_TABLE, (0, 4), False)
    assert after.figures["Ball on"] == "Yellow"


@both_styles
def test_the_cue_ball_may_really_hop_another_ball_after_the_hit(style):
    before = frame(0, {CUE: (1.2, 0.9), "red1": (1.5, 0.935), "blue": (1.6, 0.858)}, style, ())
    events = simulate(TABLE, before.balls, Stroke.rounded(0, 5, elevation=0.3)).events
    assert (CUE, "blue") in [event.balls for event in events if event.type == "jump_over"]
    assert before.strike(0, 5, elevation=0.3).foul is None


@pytest.mark.parametrize(
    ("between", "foul"),
    [
        ([], Foul.JUMP),
        ([jumps_over("blue")], Foul.JUMP),
        ([bounces(0)], None),
        ([hits("pink")], None),
    ],
)
def test_it_may_hop_the_ball_that_it_hit_only_after_a_cushion_or_another_ball(between, foul):
    assert frame().shot(hits("red1"), *between, jumps_over("red1")).foul == foul


def test_really_landing_beyond_the_ball_that_was_hit_is_a_foul():
    before = frame(0, {CUE: (1.2, 0.4), "red1": (1.33, 0.43)})
    events = simulate(TABLE, before.balls, Stroke.rounded(0, 4, elevation=0.6)).events
    assert [event.type for event in events[:2]] == ["ball", "jump_over"]
    assert before.strike(0, 4, elevation=0.6).foul == Foul.JUMP


@pytest.mark.parametrize(
    ("events", "foul", "penalty"),
    [
        ([], Foul.NO_CONTACT, 4),
        ([hits("yellow")], Foul.WRONG_BALL, 4),
        ([hits("blue")], Foul.WRONG_BALL, 5),
        ([hits("red1"), drops("pink")], Foul.WRONG_POT, 6),
        ([hits("blue"), drops("black"), drops(CUE)], Foul.SCRATCH, 7),
        ([hits("red1"), hits("black"), drops(CUE)], Foul.SCRATCH, 4),
        ([hits("red1", at=0.5), hits("pink", at=0.5)], Foul.WRONG_BALL, 6),
        ([jumps_over("black"), hits("red1")], Foul.JUMP, 4),
    ],
)
def test_a_foul_costs_the_dearest_ball_concerned_but_always_4_in_casual(events, foul, penalty):
    after, casual = frame().shot(*events), frame(style="casual").shot(*events)
    assert (after.foul, after.scores) == (foul, (0, penalty))
    assert (casual.foul, casual.scores, casual.turn, casual.choices) == (foul, (0, 4), 1, [])


@pytest.mark.parametrize(
    ("named", "events", "penalty"),
    [("pink", [], 6), ("pink", [hits("red2")], 6), ("green", pots("blue"), 5), ("green", [], 4)],
)
def test_the_nominated_colour_is_the_ball_on(named, events, penalty):
    assert on_a_colour().shot(*events, call=Call(named)).scores == (1, penalty)


def test_the_colour_on_the_aim_line_is_nominated_for_you():
    before = frame(at=straight_in("pink", 4, TABLE)).but(on_colour=True)
    after = before.strike(before.towards("pink"), 2, top=-0.4)
    assert (after.scores, after.balls["pink"]) == ((6, 0), SPOTS["pink"])


def test_a_colour_whose_spot_is_taken_goes_on_the_highest_free_spot():
    at = {"red2": SPOTS["green"], "green": (2, 0.4), "pink": (2, 1.4), "blue": (2.2, 1.4)}
    assert on_a_colour(at=at).shot(*pots("green")).balls["green"] == SPOTS["pink"]


def test_with_no_spot_free_it_goes_near_its_own_towards_the_top_cushion():
    after = on_a_colour(at={"red2": SPOTS["blue"], "blue": (2, 0.4)}).shot(*pots("blue"))
    x, y = SPOTS["blue"]
    assert after.balls["blue"] == pytest.approx((x + 2 * R, y), abs=0.002)


def test_colours_with_a_free_spot_of_their_own_go_first_and_then_the_highest():
    at = {"red2": SPOTS["black"], "red3": SPOTS["green"], "black": (2, 0.4), "green": (2, 1.4)}
    at |= {"blue": (2.2, 1.4), "yellow": (2.4, 1.4)}
    after = frame(at=at).shot(hits("red1"), drops("green"), drops("black"), drops("pink"))
    spots = [after.balls[colour] for colour in ("pink", "black", "green")]
    assert spots == [SPOTS["pink"], SPOTS["blue"], SPOTS["yellow"]]


def test_after_any_foul_the_opponent_may_make_the_offender_play_again():
    after = on_a_colour().shot(hits("blue"), drops(CUE), call=Call("blue"))
    assert after.choices == ["play", "play_again"]
    again = after.choose("play_again")
    assert (again.next_up, again.targets) == ((None, 0, Zone.D), ("red2", "red3"))
    assert after.choose("play").turn == 1


def test_snookered_after_a_foul_gives_a_free_ball_but_not_in_casual_or_to_the_offender():
    fouled = frame(1, HIDDEN).shot()
    assert (fouled.free_ball, fouled.choose("play_again").free_ball) == (True, False)
    assert set(COLOURS) < set(fouled.choose("play").calling.balls)
    assert not frame(1, HIDDEN, style="casual").shot().free_ball
    assert not frame(1, HIDDEN).shot(hits("red1")).free_ball


def test_one_hidden_edge_is_a_snooker_but_a_red_hides_no_red():
    assert frame(1, HIDDEN | {"blue": (1.9, 1.4 + 2.5 * R)}).shot().free_ball
    assert not frame(1, HIDDEN | {"blue": (1.9, 1.4 + 3.5 * R)}).shot().free_ball
    assert not frame(2, {CUE: (1.3, 1.4), "red2": (1.5, 1.4), "red1": (2.5, 1.4)}).shot().free_ball


def test_in_hand_it_takes_a_snooker_from_all_of_the_d():
    y = TABLE.width / 2
    assert not frame(1, {"red1": (2.55, y)}).shot(drops(CUE)).free_ball
    assert frame(1, {"red1": (SPOTS["black"][0] + 2.1 * R, y)}).shot(drops(CUE)).free_ball


def test_a_free_ball_scores_as_a_red_and_is_spotted():
    after = free_ball().shot(*pots("blue"), call=Call("blue"))
    assert (after.scores, after.balls["blue"], after.targets) == ((1, 0), SPOTS["blue"], COLOURS)
    assert free_ball().shot(*pots("blue"), drops("red1"), call=Call("blue")).scores == (2, 0)


def test_a_free_ball_and_the_colour_on_score_once():
    before = free_ball(0, {CUE: (1.3, 1.4), "blue": (1.5, 1.4), "yellow": (2.5, 1.4)})
    alone = before.shot(*pots("blue"), call=Call("blue"))
    both = before.shot(*pots("blue"), drops("yellow"), call=Call("blue"))
    assert (alone.scores, alone.targets) == ((2, 0), ("yellow",))
    assert (both.scores, both.targets, "blue" in both.balls) == ((2, 0), ("green",), True)


def test_a_free_ball_must_be_hit_once_named_and_may_be_declined():
    assert free_ball().shot(hits("red1"), call=Call("blue")).foul == Foul.WRONG_BALL
    assert free_ball().shot(*pots("red1"), call=Call("red1")).scores == (1, 0)
    assert free_ball().shot(*pots("black"), drops(CUE), call=Call("black")).scores == (0, 4)


def test_snookering_behind_the_free_ball_is_a_foul_unless_only_pink_and_black_remain():
    behind = free_ball().shot(hits("blue"), call=Call("blue"))
    assert (behind.foul, behind.scores) == (Foul.FREE_BALL_SNOOKER, (0, 4))
    assert free_ball().shot(hits("pink"), call=Call("pink")).foul is None
    last_two = free_ball(0, {CUE: (1.3, 1.4), "black": (1.5, 1.4), "pink": (2.5, 1.4)}, colours=())
    assert last_two.free_ball
    assert last_two.shot(hits("black"), call=Call("black")).foul is None


def test_after_a_miss_the_balls_may_be_put_back():
    before = on_a_colour()
    missed = before.shot(*pots("red2"), call=Call("blue"), rest={CUE: (2, 0.4)})
    assert missed.choices == ["play", "play_again", "replace"]
    back = missed.choose("replace")
    assert (back.balls, back.down, back.targets) == (before.balls, before.down, COLOURS)
    assert (back.turn, back.scores) == (0, (1, 5))


@pytest.mark.parametrize("scores", [(60, 0), (0, 60), (0, 48)])
def test_there_is_no_miss_when_either_player_needs_penalty_points(scores):
    assert frame().figures["Remaining"] == 51
    assert frame().but(scores=scores).shot().choices == ["play", "play_again"]


def test_three_misses_with_a_full_ball_in_sight_lose_the_frame_after_a_warning():
    second = frame().shot().choose("replace").shot()
    assert ("Warning" in second.said, second.standing(0).fouls) == (True, 2)
    assert second.choose("replace").shot().winner == 1
    assert second.choose("play").standing(0).fouls == 0


def test_playing_from_where_the_balls_lie_starts_the_count_again():
    again = frame().shot().choose("replace").shot().choose("play_again")
    assert again.standing(0).fouls == 0
    third = again.shot()
    assert (third.winner, third.standing(0).fouls, "Warning" in third.said) == (None, 1, False)


def test_a_further_failure_from_the_replaced_position_is_a_miss_whatever_the_scores():
    first = frame().but(scores=(0, 45)).shot()
    second = first.choose("replace").shot()
    assert second.scores[1] > second.figures["Remaining"]
    assert (second.choices[-1], "Warning" in second.said) == ("replace", True)
    assert second.choose("replace").shot().winner == 1
    assert first.choose("play_again").shot().choices == ["play", "play_again"]


def test_any_colour_in_full_sight_makes_a_miss_count():
    before = frame(1, {CUE: (1.3, 1.4), "red1": (1.5, 1.4), "pink": (2.5, 1.4)}).but(on_colour=True)
    assert before.shot(call=Call("pink")).standing(0).fouls == 1


def test_running_out_of_time_does_not_escape_the_warning():
    late = frame().shot().choose("replace").shot().choose("replace").time_runs_out()
    assert (late.winner, late.standing(0).fouls, late.choices[-1]) == (None, 2, "replace")
    assert late.choose("replace").shot().winner == 1


def test_misses_from_a_snooker_are_not_counted():
    third = frame(1, HIDDEN).shot().choose("replace").shot().choose("replace").shot()
    assert (third.winner, third.standing(0).fouls, third.choices[-1]) == (None, 0, "replace")


def test_playing_away_from_a_touching_ball_on_counts_as_hitting_it():
    before = frame(at={CUE: (2, 0.4), "red1": (2 + 2 * R, 0.4)})
    assert before.figures["Touching"] == "a red"
    assert before.strike(math.pi, 0.3).next_up == (None, 1, None)
    assert before.shot(hits("black")).foul is None
    assert before.strike(0, 0.5).foul == Foul.PUSH_STROKE


def test_a_touching_ball_that_is_not_on_counts_for_nothing():
    before = frame(at={CUE: (2, 0.4), "pink": (2 + 2 * R, 0.4)})
    assert before.strike(math.pi, 0.3).foul == Foul.NO_CONTACT


@pytest.mark.parametrize(
    ("scores", "events", "winner"),
    [((0, 6), pots("black"), 0), ((0, 8), pots("black"), 1), ((8, 0), [], 0), ((6, 0), [], 1)],
)
def test_with_only_the_black_left_the_first_pot_or_foul_ends_the_frame(scores, events, winner):
    after = frame(0, colours=["black"]).but(scores=scores).shot(*events)
    assert (after.winner, after.choices) == (winner, [])


@pytest.mark.parametrize(("scores", "events"), [((0, 7), pots("black")), ((7, 0), [])])
def test_level_scores_respot_the_black(scores, events):
    after = frame(0, {"black": (2, 0.4)}, colours=()).but(scores=scores).shot(*events)
    assert (after.winner, after.scores, after.in_hand) == (None, (7, 7), Zone.D)
    assert (after.balls["black"], after.down, after.choices) == (SPOTS["black"], (), [])
    assert after.shot(*pots("black")).winner == after.turn


def test_a_casual_frame_ends_only_when_the_black_is_potted():
    fouled = frame(0, colours=["black"], style="casual").shot(*pots("black"), drops(CUE))
    assert (fouled.winner, fouled.scores, fouled.targets) == (None, (0, 4), ("black",))


def test_running_out_of_time_is_a_foul_but_no_miss():
    after = racked("snooker").time_runs_out()
    assert (after.scores, after.in_hand, after.choices) == ((0, 4), Zone.D, ["play", "play_again"])
    assert on_a_colour().time_runs_out().scores == (1, 7)
