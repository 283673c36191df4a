import math
from itertools import combinations

import pytest

from game.physics import CUE, table_geometry
from game.rules import read_house_rules, rules_for
from game.rules.rack import Foul, Standing, Zone
from tests.game.rules.shots import (
    GEOMETRY,
    Table,
    bounces,
    drops,
    flies_off,
    hits,
    jumps_over,
    rack,
    rattles,
)

RULES = rules_for("club-8", read_house_rules("club-8", {}))
SOLIDS = ("solids", "stripes")
OPEN = rack("1 2 9 10 8")
BREAK = rack("1 2 9 10 8", shots=0, breaking=True, in_hand=Zone.KITCHEN)
ON_SOLIDS = rack("1 2 9 10 8", groups=SOLIDS)
ON_LAST_SOLID = rack("1 9 10 8", groups=SOLIDS)
ON_BLACK = rack("9 10 8", groups=SOLIDS, down=[("2", 0), ("1", 1), ("11", 2)])


def judge(before, *events):
    return Table(RULES, GEOMETRY, before).shot(*events)


def said(ruling):
    return ruling.verdict.explanation.format("Ann", "Bob")


@pytest.mark.parametrize("before", [OPEN, BREAK])
def test_the_first_ball_to_drop_gives_its_group_and_the_other_group_is_no_foul(before):
    ruling = judge(before, hits("1"), drops("9"), drops("1"))
    assert (ruling.rack.groups, ruling.rack.turn) == (("stripes", "solids"), 0)
    assert (ruling.verdict.foul, ruling.rack.in_hand) == (None, None)
    assert said(ruling) == "Ann potted the 9 and 1, takes stripes and plays on."


def test_the_second_seat_takes_its_group_too():
    ruling = judge(rack("1 2 9 8", turn=1), hits("1"), drops("1"))
    assert (ruling.rack.groups, ruling.rack.turn) == (("stripes", "solids"), 1)


def test_a_foul_leaves_the_table_open_and_the_ball_down():
    ruling = judge(OPEN, hits("1"), drops("1"), drops(CUE))
    assert ruling.rack.groups == (None, None)
    assert "1" not in ruling.rack.balls


def test_potting_your_own_ball_keeps_the_table():
    ruling = judge(ON_SOLIDS, hits("1"), drops("2"))
    assert (ruling.rack.turn, ruling.verdict.foul, ruling.verdict.potted) == (0, None, ("2",))


def test_a_miss_passes_the_turn_and_needs_no_cushion():
    ruling = judge(ON_SOLIDS, hits("1"))
    assert (ruling.rack.turn, ruling.verdict.foul, ruling.rack.in_hand) == (1, None, None)
    assert said(ruling) == "Ann potted nothing, so the turn passes."


def test_hitting_no_ball_is_legal_after_three_different_cushions():
    ruling = judge(ON_SOLIDS, bounces(0), bounces(1), bounces(2))
    assert (ruling.rack.turn, ruling.verdict.foul, ruling.rack.in_hand) == (1, None, None)


@pytest.mark.parametrize(
    ("before", "events", "foul", "reason"),
    [
        (ON_SOLIDS, [], Foul.NO_CONTACT, "hit no ball"),
        (ON_SOLIDS, [bounces(0), bounces(2), bounces(0)], Foul.NO_CONTACT, "three different"),
        (ON_SOLIDS, [bounces(0), bounces(1), rattles(4)], Foul.NO_CONTACT, "three different"),
        (ON_SOLIDS, [hits("9"), hits("1"), drops("1")], Foul.WRONG_BALL, "hit the 9 first"),
        (ON_SOLIDS, [hits(CUE, by="9")], Foul.WRONG_BALL, "hit the 9 first"),
        (ON_SOLIDS, [hits("8")], Foul.WRONG_BALL, "black first"),
        (OPEN, [hits("8"), drops("1")], Foul.WRONG_BALL, "black first"),
        (ON_LAST_SOLID, [hits("8"), drops("1")], Foul.WRONG_BALL, "black first"),
        (ON_BLACK, [hits("9"), hits("8")], Foul.WRONG_BALL, "hit the 9 first"),
        (ON_SOLIDS, [hits("1"), drops("1"), drops(CUE)], Foul.SCRATCH, "cue ball"),
        (ON_BLACK, [hits("8"), drops(CUE)], Foul.SCRATCH, "cue ball"),
        (ON_SOLIDS, [bounces(0), bounces(1), bounces(2), drops(CUE)], Foul.SCRATCH, "cue ball"),
        (ON_SOLIDS, [hits("1"), drops("1"), drops("9")], Foul.OPPONENTS_BALL, "the 9"),
        (ON_SOLIDS, [hits("1"), flies_off(CUE)], Foul.OFF_TABLE, "cue ball off"),
        (ON_SOLIDS, [hits("1"), flies_off("1")], Foul.OFF_TABLE, "the 1 off"),
    ],
)
def test_a_foul_gives_ball_in_hand_anywhere(before, events, foul, reason):
    ruling = judge(before, *events)
    assert (ruling.verdict.foul, ruling.rack.turn, ruling.rack.in_hand) == (foul, 1, Zone.TABLE)
    assert ruling.rack.winner is None
    assert CUE in ruling.rack.balls
    assert reason in said(ruling)


def test_an_opponents_ball_counts_for_them():
    after = judge(ON_SOLIDS, hits("1"), drops("9")).rack
    assert RULES.standing(after, 1) == Standing("stripes", 1, ("10", "8"), None)


def test_a_ball_off_the_table_is_spotted():
    after = judge(ON_SOLIDS, hits("1"), flies_off("1")).rack
    assert (after.balls["1"], after.down) == (GEOMETRY.foot_spot, ())


def test_a_jump_is_legal_and_nothing_is_called():
    assert judge(ON_SOLIDS, jumps_over("9"), hits("1")).verdict.foul is None
    assert RULES.calling(ON_BLACK) is None


@pytest.mark.parametrize("before", [BREAK, ON_SOLIDS])
def test_running_out_of_time_gives_ball_in_hand_anywhere(before):
    assert Table(RULES, GEOMETRY, before).time_runs_out().next_up == (Foul.TIME, 1, Zone.TABLE)


def test_targets():
    assert RULES.targets(OPEN) == ("1", "2", "9", "10")
    assert RULES.targets(ON_SOLIDS) == ("1", "2")
    assert RULES.targets(ON_BLACK) == ("8",)


def test_hitting_the_black_is_legal_once_the_group_is_cleared():
    assert judge(ON_BLACK, hits("8")).verdict.foul is None


@pytest.mark.parametrize(("last", "diagonal"), [(0, 4), (4, 0), (1, 3), (3, 1), (2, 5), (5, 2)])
def test_the_black_wins_only_in_the_diagonal_pocket(last, diagonal):
    on_black = judge(ON_LAST_SOLID, hits("1"), drops("1", last)).rack
    assert RULES.standing(on_black, 0).pocket == diagonal
    winners = [judge(on_black, hits("8"), drops("8", pocket)).rack.winner for pocket in range(6)]
    assert winners == [0 if pocket == diagonal else 1 for pocket in range(6)]


def test_the_last_group_ball_fixes_the_pocket_whoever_potted_it():
    before = rack("1 9 8", groups=SOLIDS, turn=1)
    after = judge(before, hits("9"), drops("1", 2), drops("9", 0)).rack
    assert [RULES.standing(after, seat).pocket for seat in (0, 1)] == [5, 4]


def test_with_no_last_ball_any_pocket_will_do():
    before = rack("9 8", groups=SOLIDS)
    assert RULES.standing(before, 0).pocket is None
    assert {judge(before, hits("8"), drops("8", pocket)).rack.winner for pocket in range(6)} == {0}


def test_an_open_table_with_only_the_black_left_can_be_won():
    assert judge(rack("8"), hits("8"), drops("8")).rack.winner == 0


@pytest.mark.parametrize(
    ("before", "events", "reason"),
    [
        (BREAK, [hits("1"), drops("8")], "on the break"),
        (OPEN, [hits("1"), drops("8")], "too early"),
        (ON_SOLIDS, [hits("1"), drops("1"), drops("8")], "too early"),
        (ON_LAST_SOLID, [hits("1"), drops("1", 0), drops("8", 4)], "with the last ball"),
        (ON_BLACK, [hits("8"), drops("8", 3), drops(CUE)], "on a foul"),
        (ON_BLACK, [hits("9"), drops("8", 3)], "on a foul"),
        (ON_BLACK, [hits("8"), drops("8", 3), drops("9")], "on a foul"),
        (ON_BLACK, [hits("8"), drops("8", 0)], "wrong pocket"),
        (ON_BLACK, [hits("8"), flies_off("8")], "off the table"),
    ],
)
def test_the_black_loses(before, events, reason):
    ruling = judge(before, *events)
    assert ruling.rack.winner == 1
    assert reason in said(ruling)
    assert said(ruling).endswith("Bob wins.")
    assert CUE in ruling.rack.balls


@pytest.mark.parametrize("geometry", [GEOMETRY, table_geometry("7ft", 44)])
@pytest.mark.parametrize("seed", [f"{number:x}" for number in range(10)])
def test_the_rack_is_tight_with_the_black_in_the_middle_and_unlike_corners(geometry, seed):
    balls = RULES.rack_up(geometry, seed, breaker=1).balls
    assert balls.pop(CUE) == geometry.head_spot
    assert sorted(map(int, balls)) == list(range(1, 16))
    gaps = [math.dist(a, b) - 2 * geometry.ball_radius for a, b in combinations(balls.values(), 2)]
    assert min(gaps) > 0
    assert sum(gap < 2e-4 for gap in gaps) == 30
    in_rows = sorted(balls, key=lambda ball: (round(balls[ball][0], 2), balls[ball][1]))
    assert math.dist(balls[in_rows[0]], geometry.foot_spot) < 1e-4
    assert in_rows[4] == "8"
    assert (int(in_rows[10]) < 8) != (int(in_rows[14]) < 8)


def test_the_seed_decides_the_rack():
    assert RULES.rack_up(GEOMETRY, "a", 0) == RULES.rack_up(GEOMETRY, "a", 0)
    assert RULES.rack_up(GEOMETRY, "a", 0).balls != RULES.rack_up(GEOMETRY, "b", 0).balls
