from game.physics import Stroke
from game.table.commands import Shoot, Sit, Start, Tick
from game.table.steps import Settle
from tests.game.table.evening import ANN, BOB, TAP, Evening


def test_running_out_of_time_is_a_foul_once():
    evening = Evening.playing()
    evening.wait(29)
    assert (evening.view["turn"], evening.view["time_left"]) == (0, 1)
    evening.wait(1)
    view = evening.view
    assert (view["turn"], view["in_hand"], view["time_left"]) == (1, "table", 30)
    assert view["last_shot"]["foul"] == "time"
    assert not evening.do(Tick()).events


def test_a_shot_after_the_deadline_is_too_late_even_before_the_sweep():
    evening = Evening.playing(move_time=5)
    evening.now = 5
    assert evening.refuses(Shoot(ANN.id, TAP)) == "not_your_turn"


def test_three_time_fouls_running_lose():
    evening = Evening.playing(move_time=5)
    evening.wait(24)
    assert [seat["time_fouls"] for seat in evening.view["seats"]] == [2, 2]
    evening.wait(1)
    view = evening.view
    assert (view["winner"], view["result"]["reason"], view["seats"][0]) == (1, "time_fouls", None)


def test_a_shot_ends_the_run_of_time_fouls():
    evening = Evening.playing(move_time=5)
    evening.wait(20)
    evening.do(Shoot(ANN.id, TAP))
    evening.wait(7)
    assert (evening.view["winner"], evening.view["result"]["reason"]) == (0, "time_fouls")


def test_a_seat_is_held_for_thirty_seconds_of_its_own_turn():
    evening = Evening.playing(move_time=300)
    evening.wait(29, present=[BOB])
    assert (evening.view["phase"], evening.view["seats"][0]["idle"]) == ("playing", 29)
    evening.wait(1)
    evening.wait(29, present=[BOB])
    assert evening.view["phase"] == "playing"
    evening.wait(1, present=[BOB])
    view = evening.view
    assert (view["winner"], view["result"]["reason"], view["seats"][0]) == (1, "absent", None)


def test_absence_in_the_opponents_turn_or_while_the_balls_roll_does_not_count():
    evening = Evening.playing(move_time=300)
    evening.wait(250, present=[ANN])
    evening.do(Shoot(ANN.id, Stroke(angle=1.5708, speed=1.5)))
    rolling = evening.view["clock_starts_in"]
    assert (evening.view["turn"], rolling > 2) == (1, True)
    evening.wait(int(rolling) + 30, present=[ANN])
    assert evening.view["phase"] == "playing"
    evening.wait(1, present=[ANN])
    assert (evening.view["winner"], evening.view["result"]["reason"]) == (0, "absent")


def test_a_short_clock_ends_an_absent_players_match_by_time_fouls():
    evening = Evening.playing(move_time=10)
    for _ in range(2):
        evening.wait(10, present=[BOB])
        evening.do(Shoot(BOB.id, TAP))
        evening.wait(2, present=[BOB])
    assert evening.view["phase"] == "playing"
    evening.wait(10, present=[BOB])
    assert (evening.view["winner"], evening.view["result"]["reason"]) == (1, "time_fouls")


def test_if_both_are_gone_both_stakes_go_back():
    evening = Evening.playing(move_time=300)
    evening.wait(3, present=[ANN])
    evening.wait(30, present=[])
    [settlement] = evening.effects[1:]
    assert settlement.result.winner is None
    view = evening.view
    assert (view["phase"], view["seats"]) == ("waiting", [None, None])
    assert view["result"]["reason"] == "abandoned"
    assert view["seed"]["value"]


def test_a_player_who_returns_in_time_to_a_deserted_table_wins():
    evening = Evening.playing(move_time=300)
    evening.wait(10, present=[BOB])
    evening.wait(25, present=[])
    assert evening.view["phase"] == "playing"
    evening.wait(1, present=[BOB])
    assert evening.view["winner"] == 1


def test_a_short_clock_gives_no_walkover_to_a_player_who_is_not_there():
    evening = Evening.playing(move_time=5)
    evening.wait(60, present=[])
    assert (evening.view["result"]["reason"], evening.count(Settle)) == ("abandoned", 1)


def test_between_racks_an_absent_player_loses_the_seat():
    evening = Evening.seated()
    evening.wait(30, present=[BOB])
    assert [bool(seat) for seat in evening.view["seats"]] == [False, True]


def test_between_racks_five_idle_minutes_lose_the_seat():
    evening = Evening.seated()
    evening.wait(200)
    evening.do(Sit(BOB))
    evening.wait(99)
    assert [seat["seat_expires_in"] for seat in evening.view["seats"]] == [1, 201]
    evening.wait(1)
    assert [bool(seat) for seat in evening.view["seats"]] == [False, True]


def test_the_idle_minutes_count_from_the_end_of_the_rack():
    evening = Evening.playing(move_time=100)
    evening.wait(500)
    evening.wait(299)
    assert evening.refuses(Start(BOB.id, "0")) == "no_opponent"
    evening.wait(1)
    assert evening.view["seats"] == [None, None]
