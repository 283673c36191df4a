import math

import pytest

from game.physics import CUE
from game.physics.features import EXTRA_POCKET, Kind, obstruction
from game.rules.placement import BadPlacement
from game.rules.rack import Zone
from tests.game.rules.shots import GEOMETRY, R, drops, hits, laid_out, pots, racked

TABLE = laid_out("chaos", "1 2 3 4", {str(n): (0.2 * n - 0.7, R) for n in (5, 6, 7, 8, 11, 13, 15)})


def dealt(kind):
    tables = (TABLE.but(shots=shots).shot(hits("1")) for shots in range(60))
    return [table for table in tables if table.twist.kind is kind]


def test_a_pot_is_a_point_a_foul_costs_one_and_fifteen_win():
    assert TABLE.shot(*pots("1")).scores == (1, 0)
    assert (TABLE.shot().scores, TABLE.shot().in_hand) == ((-1, 0), Zone.TABLE)
    assert TABLE.but(scores=(13, 0)).shot(*pots("1")).winner is None
    assert TABLE.but(scores=(14, 0)).shot(*pots("1")).winner == 0


def test_a_ball_in_the_bonus_pocket_is_worth_three():
    assert TABLE.shot(*pots("1", EXTRA_POCKET), drops("2")).scores == (4, 0)


def test_the_table_is_racked_again_when_one_ball_is_left():
    assert len(laid_out("chaos", "1 2").shot(*pots("1")).balls) == 16


def test_the_seed_deals_a_twist_before_every_shot():
    table = racked("chaos")
    assert table.rules.features(GEOMETRY, table.rack) == (racked("chaos").twist,)
    assert len({racked("chaos", seed=str(seed)).twist for seed in range(20)}) > 10
    assert sum(len(dealt(kind)) for kind in (Kind.POCKET, Kind.BOMB, Kind.WELL)) == 60


def test_placing_the_cue_ball_or_running_out_of_time_deals_no_new_twist():
    table = racked("chaos")
    assert table.place((0.3, 0.3)).twist == table.time_runs_out().twist == table.twist


def test_a_bonus_pocket_opens_on_a_long_cushion_clear_of_balls_and_pockets():
    tables = dealt(Kind.POCKET)
    assert tables[0].figures["Twist"] == "Bonus pocket"
    for table in tables:
        assert table.twist.at[1] in (0, GEOMETRY.width)
        assert not any(obstruction([table.twist], at, R) for at in table.balls.values())
        assert min(math.dist(table.twist.at, p.centre) for p in GEOMETRY.pockets) > 0.15
        with pytest.raises(BadPlacement, match="pocket"):
            table.but(in_hand=Zone.TABLE).place((table.twist.at[0], abs(table.twist.at[1] - 2 * R)))


def test_the_bomb_is_an_object_ball_on_the_table():
    bombs = [(table.twist.ball, table.twist.at) for table in dealt(Kind.BOMB)]
    assert len(set(bombs)) > 3
    assert all(ball != CUE and TABLE.balls[ball] == at for ball, at in bombs)
