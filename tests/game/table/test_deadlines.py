from game.physics import Stroke
from game.table.commands import Shoot, Sit, Start, Tick
from game.table.steps import Settle
from tests.game.table.fake_table import ANN, BOB, TAP, FakeTable


def test_running_out_of_time_is_a_foul_once():
    table = FakeTable.playing()
    table.wait(29)
    assert (table.view["turn"], table.view["time_left"]) == (0, 1)
    table.wait(1)
    view = table.view
    assert (view["turn"], view["in_hand"], view["time_left"]) == (1, "table", 30)
    assert view["last_shot"]["foul"] == "time"
    assert not table.do(Tick()).events


def test_a_shot_after_the_deadline_is_too_late_even_before_the_sweep():
    table = FakeTable.playing(move_time=5)
    table.now = 5
    assert table.refuses(Shoot(ANN.id, TAP)) == "not_your_turn"


def test_three_time_fouls_running_lose():
    table = FakeTable.playing(move_time=5)
    table.wait(24)
    assert [seat["time_fouls"] for seat in table.view["seats"]] == [2, 2]
    table.wait(1)
    view = table.view
    assert (view["winner"], view["result"]["reason"], view["seats"][0]) == (1, "time_fouls", None)


def test_a_shot_ends_the_run_of_time_fouls():
    table = FakeTable.playing(move_time=5)
    table.wait(20)
    table.do(Shoot(ANN.id, TAP))
    table.wait(7)
    assert (table.view["winner"], table.view["result"]["reason"]) == (0, "time_fouls")


def test_a_seat_is_held_for_thirty_seconds_of_its_own_turn():
    table = FakeTable.playing(move_time=300)
    table.wait(29, present=[BOB])
    assert (table.view["phase"], table.view["seats"][0]["idle"]) == ("playing", 29)
    table.wait(1)
    table.wait(29, present=[BOB])
    assert table.view["phase"] == "playing"
    table.wait(1, present=[BOB])
    view = table.view
    assert (view["winner"], view["result"]["reason"], view["seats"][0]) == (1, "absent", None)


def test_absence_in_the_opponents_turn_or_while_the_balls_roll_does_not_count():
    table = FakeTable.playing(move_time=300)
    table.wait(250, present=[ANN])
    table.do(Shoot(ANN.id, Stroke(angle=1.5708, speed=1.5)))
    rolling = table.view["clock_starts_in"]
    assert (table.view["turn"], rolling > 2) == (1, True)
    table.wait(int(rolling) + 30, present=[ANN])
    assert table.view["phase"] == "playing"
    table.wait(1, present=[ANN])
    assert (table.view["winner"], table.view["result"]["reason"]) == (0, "absent")


def test_a_short_clock_ends_an_absent_players_match_by_time_fouls():
    table = FakeTable.playing(move_time=10)
    for _ in range(2):
        table.wait(10, present=[BOB])
        table.do(Shoot(BOB.id, TAP))
        table.wait(2, present=[BOB])
    assert table.view["phase"] == "playing"
    table.wait(10, present=[BOB])
    assert (table.view["winner"], table.view["result"]["reason"]) == (1, "time_fouls")


def test_if_both_are_gone_both_stakes_go_back():
    table = FakeTable.playing(move_time=300)
    table.wait(3, present=[ANN])
    table.wait(30, present=[])
    [settlement] = table.effects[1:]
    assert settlement.result.winner is None
    view = table.view
    assert (view["phase"], view["seats"]) == ("waiting", [None, None])
    assert view["result"]["reason"] == "abandoned"
    assert view["seed"]["value"]


def test_a_player_who_returns_in_time_to_a_deserted_table_wins():
    table = FakeTable.playing(move_time=300)
    table.wait(10, present=[BOB])
    table.wait(25, present=[])
    assert table.view["phase"] == "playing"
    table.wait(1, present=[BOB])
    assert table.view["winner"] == 1


def test_a_short_clock_gives_no_walkover_to_a_player_who_is_not_there():
    table = FakeTable.playing(move_time=5)
    table.wait(60, present=[])
    assert (table.view["result"]["reason"], table.count(Settle)) == ("abandoned", 1)


def test_between_racks_an_absent_player_loses_the_seat():
    table = FakeTable.seated()
    table.wait(30, present=[BOB])
    assert [bool(seat) for seat in table.view["seats"]] == [False, True]


def test_between_racks_five_idle_minutes_lose_the_seat():
    table = FakeTable.seated()
    table.wait(200)
    table.do(Sit(BOB))
    table.wait(99)
    assert [seat["seat_expires_in"] for seat in table.view["seats"]] == [1, 201]
    table.wait(1)
    assert [bool(seat) for seat in table.view["seats"]] == [False, True]


def test_the_idle_minutes_count_from_the_end_of_the_rack():
    table = FakeTable.playing(move_time=100)
    table.wait(500)
    table.wait(299)
    assert table.refuses(Start(BOB.id, "0")) == "no_opponent"
    table.wait(1)
    assert table.view["seats"] == [None, None]
