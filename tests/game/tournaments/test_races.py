"""Several processes at once, as threads with a connection each."""

from functools import partial

import pytest

from game.play import jobs as play_jobs
from game.play.models import Match, Table
from game.tournaments.services import entries, organising
from tests.game.play.test_races import race
from tests.game.tournaments.cup import Cup
from tests.support.fixtures import Visitor

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def no_sweep_fails(caplog):
    yield
    assert [it.message for it in caplog.get_records("call") if it.levelname == "ERROR"] == []


def test_the_last_place_is_sold_once(time):
    cup = Cup(time, 2, max_players=3)
    crowd = [Visitor(f"late{number}", None) for number in range(5)]
    assert race([partial(entries.enter, cup.id, it.id) for it in crowd]) == {
        "done": 1,
        "too_many": 4,
    }
    assert sorted(it.balance for it in crowd) == [900, 1000, 1000, 1000, 1000]


def test_racing_sweeps_draw_start_and_pay_once(time):
    cup = Cup(time)
    a, b, c, d = cup.players
    sweeps = [play_jobs.sweep] * 3
    assert race([cup.start] * 3 + sweeps) == {"done": 4, "wrong_stage": 2}
    for pairs in ([(a, d), (b, c)], [(a, b)]):
        sitting = [partial(cup.sit, player) for pair in pairs for player in pair]
        assert set(race(sitting + sweeps)) == {"done"}
        assert set(race([partial(loser.do, "concede") for _, loser in pairs] + sweeps)) == {"done"}
        race(sweeps)
    assert (Table.objects.count(), Match.objects.count()) == (3, 3)
    assert cup.balances == [1180, 1020, 900, 900]


def test_racing_cancellations_and_withdrawals_refund_once(time):
    cup = Cup(time)
    cancels = [partial(organising.cancel, cup.id, cup.host.id)] * 3
    race([*cancels, *(partial(entries.withdraw, cup.id, it.id) for it in cup.players)])
    assert cup.balances == [1000] * 4


def test_a_cancellation_that_races_the_last_rack_either_refunds_or_pays(time):
    cup = Cup(time, 3).start()
    a, b, c = cup.players
    cup.beat(b, c)
    cup.sit(a, b)
    cancel = partial(organising.cancel, cup.id, cup.host.id)
    race([partial(b.do, "concede"), play_jobs.sweep, play_jobs.sweep, cancel])
    expected = {"cancelled": [1000] * 3, "finished": [1200, 900, 900]}
    assert cup.balances == expected[cup.look()["stage"]]
