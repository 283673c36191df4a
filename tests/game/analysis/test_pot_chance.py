import pytest

from accounts.models import Rank
from game.analysis import pot_chance
from game.play.services import house_tables, members
from poolsite.common.errors import Refusal
from tests.support.fixtures import Visitor, glance

BREAK = {"angle": 0, "speed": 9}


def ask(visitor, **fields):
    return pot_chance.ask(visitor.table.pk, visitor.id, {**BREAK, **fields}).result(timeout=120)


def refusal(visitor, **fields):
    with pytest.raises(Refusal) as caught:
        ask(visitor, **fields)
    return caught.value.code


@pytest.mark.parametrize("rank", [Rank.NORMAL, Rank.SILVER, Rank.GOLD])
def test_only_a_vip_is_answered(shooter, table, rank):
    members.set_rank(None, shooter.player, rank)
    assert refusal(shooter) == "not_vip"
    assert [seat["pot_chance"] for seat in glance(table)["seats"]] == [False, False]


def test_a_vip_at_the_table_is_answered_and_the_opponent_can_tell(shooter, waiter, table):
    watcher = Visitor("cat", table)
    for visitor in (shooter, watcher):
        members.set_rank(None, visitor.player, Rank.VIP)
    seen = waiter.look()
    assert seen["seats"][seen["turn"]]["pot_chance"]
    assert 0 < ask(shooter)["chance"] < 1
    assert waiter.look() == seen
    members.set_rank(None, waiter.player, Rank.VIP)
    assert (refusal(waiter), refusal(watcher)) == ("not_your_turn", "not_seated")


def test_a_vip_may_ask_from_where_they_hold_the_cue_ball(shooter):
    members.set_rank(None, shooter.player, Rank.VIP)
    assert ask(shooter, x=0.3, y=0.1, speed=1)["chance"] == 0
    assert refusal(shooter, x=2, y=0.1) == "bad_placement"
    assert refusal(shooter, x=0.3) == "invalid"
    assert refusal(shooter, speed=99) == "bad_stroke"


def test_a_table_can_switch_it_off(ann, bob, table):
    house_tables.edit_table(None, table.pk, pot_chance=False)
    for visitor in (ann, bob):
        members.set_rank(None, visitor.player, Rank.VIP)
        visitor.do("sit")
    started = ann.do("start_game")
    assert refusal((ann, bob)[started["turn"]]) == "chance_off"
    assert [seat["pot_chance"] for seat in started["seats"]] == [False, False]
