import math
from dataclasses import replace
from random import Random

import pytest

from game.physics import CUE, Stroke, simulate, table_geometry
from game.rules.goal import Setting, progressed
from game.rules.rack import Foul
from game.solo.logic import upgrades
from game.solo.logic.roguelike import Run, balls_after, strokes_after
from game.solo.logic.upgrades import JUMPS, LIFE, MULLIGAN, SHIELD, STROKES, UPGRADES, WIDE
from poolsite.common.errors import Code
from tests.game.rules.shots import drops, hits, jumps_over, pots
from tests.game.solo.logic.helpers import TAP, Alone, judged
from tests.support.fixtures import refusal

MISS, SCRATCH, JUMP = (hits("1"),), (hits("1"), drops(CUE)), (jumps_over("2"), hits("1"))


def changed(table, **progress):
    return replace(table, rack=progressed(table.rack, **progress))


def cleared(table):
    return table.shot(*(event for ball in table.targets for event in pots(ball)))


def taking(option, table=None):
    return changed(cleared(table or judged(Run())), offers=(option,)).choose(option)


def costs(table, *shots):
    """Return the strokes that each of some shots costs."""
    spent = []
    for events in shots:
        before, table = table.progress.strokes_left, table.shot(*events)
        spent.append(before - table.progress.strokes_left)
    return spent


def test_tables_grow_and_the_slack_shrinks():
    assert [balls_after(n) for n in range(9)] == [3, 4, 5, 6, 7, 8, 9, 9, 9]
    slack = [strokes_after(n, ()) - balls_after(n) for n in range(30)]
    assert slack == sorted(slack, reverse=True)
    assert (strokes_after(0, ()), strokes_after(29, ())) == (8, 1)


def test_a_stroke_costs_one_and_a_foul_two():
    assert costs(judged(Run()), MISS, SCRATCH, JUMP, pots("1")) == [1, 2, 2, 1]


def test_running_out_costs_a_life_and_deals_the_same_table_afresh():
    first = changed(judged(Run()), strokes_left=1)
    second = first.shot(*pots("1"))
    assert (second.progress.lives, second.progress.strokes_left) == (2, 8)
    assert second.balls.keys() == first.balls.keys()
    assert second.balls["2"] != first.balls["2"]
    assert cleared(first).progress.lives == 3


@pytest.mark.parametrize(
    ("option", "shots", "spent"),
    [
        (MULLIGAN, (SCRATCH, MISS, MISS), [2, 0, 1]),
        (SHIELD, (JUMP, SCRATCH, SCRATCH), [2, 1, 2]),
        (JUMPS, (JUMP, JUMP, JUMP), [1, 1, 2]),
    ],
)
def test_an_upgrade_is_used_up_on_a_table_and_is_back_on_the_next(option, shots, spent):
    table = taking(option)
    assert costs(table, *shots) == spent
    for events in shots:
        table = table.shot(*events)
    assert costs(taking(LIFE, table), *shots) == spent


def test_a_jump_with_a_springboard_is_no_foul():
    assert (taking(JUMPS).shot(*JUMP).foul, taking(LIFE).shot(*JUMP).foul) == (None, Foul.JUMP)


def test_spare_lives_and_strokes():
    life, strokes = taking(LIFE).progress, taking(STROKES).progress
    assert (life.lives, life.strokes_left, strokes.lives, strokes.strokes_left) == (4, 8, 3, 10)


def test_three_different_upgrades_are_always_on_offer_and_none_beyond_its_limit():
    chance, taken = Random(1), ()
    for _ in range(60):
        offers = upgrades.draw(taken, chance)
        assert len(set(offers)) == 3
        taken += (offers[0],)
    assert set(taken) == set(UPGRADES)
    assert [taken.count(name) for name in (WIDE, SHIELD, MULLIGAN)] == [3, 1, 1]


def test_wide_jaws_are_wider_in_the_snapshot_and_take_a_ball_that_missed():
    saved = replace(taking(WIDE, taking(WIDE)).rack, balls={CUE: (0.4, 0.4), "1": (1.5, 0.8)})
    alone, standard = Alone(Run(setting=Setting(saved=saved))), table_geometry("7ft")
    for drawn, plain in zip(
        alone.seen["config"]["geometry"]["pockets"], standard.pockets, strict=True
    ):
        assert math.dist(*drawn["mouth"]) == pytest.approx(1.3 * math.dist(*plain.mouth), abs=2e-4)
    stroke = Stroke(math.atan2(-0.4, -0.4) + 0.075, 1.0)
    assert simulate(standard, saved.balls, stroke).final[CUE] is not None
    assert alone.shoot(stroke).effects[0].verdict.foul is Foul.SCRATCH


def play_to_the_end(seed):
    alone, taken = Alone(Run(), seed), []
    while alone.state.live_match:
        if offers := alone.seen["choices"]:
            assert offers == [offer["option"] for offer in alone.goal["offers"]]
            assert refusal(alone.shoot, TAP).code is Code.CHOICE_NEEDED
            assert refusal(alone.choose, "magic").code is Code.NO_SUCH_CHOICE
            taken.append(offers[0])
            alone.choose(offers[0])
            assert alone.seen["house_rules"]["jumps"] is (JUMPS in taken)
        else:
            alone.shoot(TAP if len(taken) == 3 else None)
    return alone


def test_a_whole_run_is_decided_by_its_seed():
    alone = play_to_the_end("a")
    assert (alone.progress.lives, alone.goal["outcome"]["text"]) == (0, "You cleared 3 tables.")
    assert play_to_the_end("a").match == alone.match
    assert Alone(Run(), "b").match.rack.balls != Alone(Run(), "a").match.rack.balls
