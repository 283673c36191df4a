"""Matches of several racks, choices, and tables with no clock."""

from dataclasses import replace

import pytest

from game.physics import Stroke
from game.rules import read_house_rules
from game.rules.rack import Call
from game.table.commands import Choose, Concede, Leave, PlaceCue, Shoot, Sit, Start
from game.table.steps import EndRack, Settle
from game.table.terms import Mode
from tests.game.table.evening import ANN, BOB, CAT, TAP, TERMS, Evening


def playing(game="8-ball", mode=Mode.ROOM, ranked=False, **house):
    house = read_house_rules(game, house)
    return Evening.playing(game=game, mode=mode, ranked=ranked, stake=0, house=house)


def test_the_next_rack_follows_by_itself_and_the_match_ends_once():
    evening = playing(race_to=2)
    evening.do(Shoot(ANN.id, TAP))
    evening.do(Concede(ANN.id))
    view = evening.view
    assert (view["phase"], view["winner"], view["match"]["racks"]) == ("playing", None, [0, 1])
    assert (view["moves"], view["round"], view["last_shot"]["rack_winner"]) == (0, 2, 1)
    assert view["seed"]["value"] is None
    evening.do(Shoot(ANN.id, TAP))
    assert evening.view["last_shot"]["rack_winner"] is None
    evening.do(Concede(BOB.id))
    evening.do(Concede(BOB.id))
    view = evening.view
    assert (view["phase"], view["winner"], view["match"]["racks"]) == ("finished", 0, [2, 1])
    assert view["result"]["explanation"].endswith("Ann takes the match 2–1.")
    assert evening.count(Settle) == 1
    assert evening.refuses(Concede(BOB.id)) == "no_rack"


@pytest.mark.parametrize(
    ("breaker", "expected"),
    [("host", [0, 0, 0]), ("alternate", [1, 0, 1]), ("winner", [1, 1, 0]), ("loser", [0, 0, 1])],
)
def test_who_breaks(breaker, expected):
    evening = playing(race_to=3, breaker=breaker)
    assert evening.view["turn"] == 0
    racks, breakers = [evening.view["balls"]], []
    for loser in (ANN, ANN, BOB):
        evening.do(Concede(loser.id))
        breakers.append(evening.view["turn"])
        assert evening.view["balls"] not in racks
        racks.append(evening.view["balls"])
    assert breakers == expected


def test_house_rules_that_are_not_standard_are_named():
    assert playing(style="tournament").view["unusual"] == []
    assert Evening.playing().view["unusual"] == []
    assert "Race to 5" in playing(race_to=5, obstacles="walls").view["unusual"]


def after_a_bad_break(**options):
    evening = playing(style="tournament", **options)
    evening.do(Shoot(ANN.id, Stroke(angle=0, speed=0.9)))
    assert (evening.view["turn"], evening.view["choices"][0]) == (1, "accept")
    return evening


def test_a_choice_comes_before_any_stroke_and_only_from_its_chooser():
    evening = after_a_bad_break()
    assert evening.view["choice_labels"].keys() == set(evening.view["choices"])
    assert evening.refuses(Shoot(BOB.id, TAP)) == "choice_needed"
    assert evening.refuses(PlaceCue(BOB.id, (0.3, 0.3))) == "choice_needed"
    assert evening.refuses(Choose(ANN.id, "accept")) == "not_your_turn"
    assert evening.refuses(Choose(BOB.id, "win")) == "no_such_choice"
    evening.do(Choose(BOB.id, "opponent_rebreaks"))
    assert (evening.view["turn"], evening.view["choices"]) == (0, [])
    assert evening.refuses(Choose(ANN.id, "accept")) == "no_such_choice"


def test_the_clock_takes_the_first_choice_without_a_foul():
    evening = after_a_bad_break(ranked=True)
    balls = evening.view["balls"]
    evening.wait(int(evening.state.match.deadline) + 1)
    view = evening.view
    assert (view["turn"], view["choices"], view["balls"], view["time_left"]) == (1, [], balls, 30)
    assert (view["last_shot"]["foul"], view["seats"][1]["time_fouls"]) == (None, 0)


def test_a_call_that_is_not_open_is_refused():
    evening = playing("9-ball", style="tournament")
    assert evening.refuses(Shoot(ANN.id, TAP, Call(option="push_out"))) == "bad_call"


def test_an_unranked_room_has_no_clock_and_waits_four_hours():
    evening = playing()
    assert (evening.view["time_left"], evening.view["time_limit"]) == (None, None)
    evening.now = 4 * 3600 - 2
    evening.wait(1, present=[ANN])
    assert (evening.view["phase"], evening.view["last_shot"]) == ("playing", None)
    evening.wait(1, present=[ANN])
    assert (evening.view["result"]["reason"], evening.view["winner"]) == ("abandoned", None)


def test_a_ranked_room_has_walkovers():
    evening = playing(ranked=True)
    evening.wait(30, present=[BOB])
    assert (evening.view["result"]["reason"], evening.view["winner"]) == ("absent", 1)


def test_at_one_device_one_player_holds_both_seats():
    evening = Evening(replace(TERMS, mode=Mode.HOTSEAT, stake=0))
    evening.do(Sit(ANN))
    evening.do(Start(ANN.id, "1"))
    assert [seat["username"] for seat in evening.view["seats"]] == ["Player 1", "Player 2"]
    for turn in (0, 1, 0):
        assert evening.view["turn"] == evening.state.seat_of(ANN.id) == turn
        evening.do(Shoot(ANN.id, TAP))
    evening.do(Concede(ANN.id))
    assert evening.view["result"]["winner"] == "Player 1"
    evening.do(Start(ANN.id, "1"))
    evening.do(Leave(ANN.id))
    assert (evening.view["seats"], evening.count(Settle)) == ([None, None], 2)


def ended_racks(evening):
    return [effect for effect in evening.effects if isinstance(effect, EndRack)]


@pytest.mark.parametrize(("shots", "lost"), [(2, []), (3, [(1, 0, True)])])
def test_a_walkover_loses_a_rack_from_the_third_shot_on(shots, lost):
    evening = playing(ranked=True)
    for player in (ANN, BOB, ANN)[:shots]:
        evening.do(Shoot(player.id, TAP))
    evening.do(Leave(BOB.id))
    assert [(end.number, end.winner, end.is_walkover) for end in ended_racks(evening)] == lost


@pytest.mark.parametrize(("exchanges", "is_run"), [(0, True), (1, False)])
def test_a_break_and_run_is_a_rack_in_which_the_other_never_played(exchanges, is_run):
    evening = playing("9-ball")
    for player in (ANN, BOB) * exchanges:
        evening.do(Shoot(player.id, TAP))
    evening.lay_out({"cue": (0.5, 0.5), "9": (0.2, 0.2)})
    evening.do(Shoot(ANN.id, Stroke(angle=-2.356194, speed=2, top=-0.3)))
    evening.do(Concede(BOB.id))
    assert [(end.number, end.is_break_and_run) for end in ended_racks(evening)] == [
        (1, is_run),
        (2, False),
    ]


def test_a_tournament_table_seats_its_pair_for_one_match():
    evening = Evening(replace(TERMS, mode=Mode.TOURNAMENT, stake=0, pair=(BOB.id, ANN.id)))
    assert evening.refuses(Sit(CAT)) == "reserved"
    evening.do(Sit(ANN))
    assert [seat and seat["username"] for seat in evening.view["seats"]] == [None, "Ann"]
    evening.do(Sit(BOB))
    evening.do(Start(ANN.id, "0"))
    evening.do(Concede(ANN.id))
    assert evening.refuses(Start(ANN.id, "0")) == "reserved"
    evening.do(Leave(ANN.id))
    assert evening.refuses(Sit(ANN)) == "reserved"


@pytest.mark.parametrize("terms", [{}, {"mode": Mode.ROOM, "stake": 0, "ranked": True}])
def test_a_guest_cannot_sit_for_coins_or_a_rating(terms):
    evening = Evening(replace(TERMS, **terms))
    assert evening.refuses(Sit(replace(ANN, kind="guest"))) == "needs_account"


@pytest.mark.parametrize(("quick", "silence", "winner"), [(1, 30, None), (1, 29, 1), (0, 30, 1)])
def test_leaving_a_stranger_who_has_gone_is_no_loss(quick, silence, winner):
    evening = Evening.playing(mode=Mode.ROOM, stake=0, quick=bool(quick))
    evening.wait(silence, present=[ANN])
    assert evening.do(Leave(ANN.id)).state.match.result.winner == winner
