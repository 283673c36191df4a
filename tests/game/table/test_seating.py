import hashlib
from dataclasses import replace

import pytest

from game.table.commands import Leave, Sit, Start
from game.table.steps import BeginMatch, Settle
from tests.game.table.evening import ANN, ANN_BREAKS, BOB, CAT, Evening


def test_a_table_seats_two():
    evening = Evening.seated()
    assert [seat["username"] for seat in evening.view["seats"]] == ["Ann", "Bob"]
    assert (evening.view["phase"], evening.view["pool"]) == ("waiting", 0)
    assert evening.refuses(Sit(CAT)) == "table_full"


def test_sitting_twice_takes_one_seat():
    evening = Evening()
    evening.do(Sit(ANN))
    evening.do(Sit(ANN))
    assert evening.view["seats"][1] is None


def test_sitting_needs_the_minimum_balance():
    evening = Evening()
    assert evening.refuses(Sit(replace(ANN, balance=99))) == "low_balance"
    assert evening.do(Sit(replace(ANN, balance=100))).events


def test_starting_needs_a_seat_an_opponent_and_no_rack():
    evening = Evening()
    evening.do(Sit(ANN))
    assert evening.refuses(Start(CAT.id, "0")) == "not_seated"
    assert evening.refuses(Leave(CAT.id)) == "not_seated"
    assert evening.refuses(Start(ANN.id, "0")) == "no_opponent"
    assert Evening.playing().refuses(Start(BOB.id, "0")) == "rack_in_progress"


@pytest.mark.parametrize(("seed", "breaker"), [("a0", 0), ("a1", 1), ("0f", 1)])
def test_sitting_is_consent_to_the_first_rack_and_the_seed_picks_the_breaker(seed, breaker):
    evening = Evening.seated()
    evening.do(Start(BOB.id, seed))
    view = evening.view
    assert (view["phase"], view["turn"], view["pool"], view["round"]) == (
        "playing",
        breaker,
        100,
        1,
    )
    assert evening.effects == [BeginMatch(evening.state.match, (ANN.id, BOB.id))]


def test_the_seed_is_promised_at_the_start_and_revealed_at_the_end():
    promise = hashlib.sha256(ANN_BREAKS.encode()).hexdigest()
    assert Evening.playing().view["seed"] == {"hash": promise, "value": None}
    assert Evening.finished().view["seed"] == {"hash": promise, "value": ANN_BREAKS}


def test_no_stake_is_taken_from_a_player_who_is_away():
    evening = Evening.seated()
    evening.wait(16, present=[ANN])
    assert evening.refuses(Start(ANN.id, "0")) == "opponent_away"
    evening.wait(1)
    evening.do(Start(ANN.id, "0"))
    assert evening.count(BeginMatch) == 1


def test_consent_is_to_one_amount():
    evening = Evening.seated()
    evening.state = replace(evening.state, terms=replace(evening.state.terms, stake=80))
    evening.do(Start(ANN.id, "0"))
    assert [seat["ready"] for seat in evening.view["seats"]] == [True, False]
    assert not evening.effects
    evening.do(Start(BOB.id, "0"))
    assert evening.view["pool"] == 160


def test_a_rematch_needs_both():
    evening = Evening.finished()
    for command in (Start(BOB.id, "0"), Start(BOB.id, "0"), Sit(ANN)):
        evening.do(command)
    assert (evening.view["phase"], evening.count(BeginMatch)) == ("finished", 1)
    evening.do(Start(ANN.id, "0"))
    view = evening.view
    assert (view["phase"], view["round"], view["moves"], len(view["balls"])) == (
        "playing",
        2,
        0,
        16,
    )
    assert (view["winner"], view["last_shot"], view["potted_order"]) == (None, None, [])
    assert evening.count(BeginMatch) == 2


def test_a_rematch_needs_both_stakes():
    evening = Evening.finished()
    seat = evening.state.seats[0]
    evening.state = evening.state.with_seat(0, replace(seat, person=replace(ANN, balance=49)))
    assert evening.refuses(Start(BOB.id, "0")) == "low_balance"


def test_a_newcomer_cannot_start_on_the_last_winners_behalf():
    evening = Evening.finished()
    evening.do(Leave(ANN.id))
    evening.do(Sit(CAT))
    evening.do(Start(CAT.id, "0"))
    view = evening.view
    assert (view["phase"], view["winner"], view["result"]) == ("waiting", None, None)
    evening.do(Start(BOB.id, "0"))
    assert (evening.view["phase"], evening.view["round"]) == ("playing", 1)


def test_leaving_during_a_rack_is_surrender():
    evening = Evening.playing()
    evening.do(Leave(ANN.id))
    view = evening.view
    assert (view["phase"], view["winner"], view["seats"][0]) == ("finished", 1, None)
    assert view["result"] == {
        "reason": "surrender",
        "winner": "Bob",
        "pool": 100,
        "explanation": "Ann left the table. Bob wins by walkover.",
    }
    evening.do(Leave(BOB.id))
    assert (evening.view["phase"], evening.count(Settle)) == ("waiting", 1)
