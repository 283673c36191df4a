"""A player is staked only on the terms that they agreed to."""

import pytest

from game.play.services import house_tables


@pytest.mark.parametrize(
    "change",
    [
        {"game": "snooker"},
        {"size": "7ft"},
        {"move_time": 5},
        {"ball_size": 32},
        {"league": False},
        {"snap": True},
        {"pot_chance": False},
        {"stake": 60},
        {"style": "tournament"},
    ],
    ids=str,
)
def test_a_change_of_terms_needs_both_players_to_agree_again(ann, bob, table, change):
    house_tables.edit_table(None, table.pk, game="8-ball")
    ann.do("sit")
    before = bob.do("sit")["offer"]
    house_tables.edit_table(None, table.pk, **change)
    asked = bob.do("start_game")
    assert (asked["phase"], asked["seats"][0]["ready"], ann.balance) == ("waiting", False, 1000)
    assert asked["offer"] != before
    assert ann.do("start_game")["phase"] == "playing"


@pytest.mark.parametrize("change", [{"name": "Corner"}, {"cloth": "#123456"}, {"access": "locked"}])
def test_a_change_that_does_not_affect_play_keeps_the_agreement(ann, bob, table, change):
    ann.do("sit")
    bob.do("sit")
    house_tables.edit_table(None, table.pk, **change)
    assert bob.do("start_game")["phase"] == "playing"


def test_a_rematch_offers_the_new_game_beside_the_old_ones_balls(ann, bob, pair, table):
    assert ann.look()["offer"] is None
    bob.do("concede")
    ann.do("start_game")
    house_tables.edit_table(None, table.pk, game="snooker")
    seen = bob.do("start_game")
    assert (seen["phase"], seen["game"], seen["offer"]["game"]) == ("finished", "club-8", "snooker")
