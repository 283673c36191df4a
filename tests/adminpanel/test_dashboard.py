from datetime import timedelta

from django.test import Client
from django.utils import timezone

from accounts.models import Player
from adminpanel import coin_farming
from adminpanel.figures import Figures
from game.play.models import Match
from game.play.services import house_tables
from poolsite.server import first_start
from tests.support.fixtures import Visitor


def ago(**span):
    return timezone.now() - timedelta(**span)


def beats(winner, loser, times=1, table=None):
    for _ in range(times):
        for visitor, action in [
            (winner, "sit"),
            (loser, "sit"),
            (winner, "start_game"),
            (loser, "leave_table"),
            (winner, "leave_table"),
        ]:
            visitor.do(action, table=table)


def listed():
    return [account.player.username for account in coin_farming.accounts()]


def test_the_figures(panel, ann, bob, pair, table):
    house_tables.add_table()
    Player.objects.filter(pk=bob.id).update(last_seen=ago(seconds=121))
    Client().get(f"/api/tables/{table.pk}/get_status", headers=ann.headers)
    panel.get("/")
    figures = panel.get("/admin/").context["figures"]
    assert figures == Figures(
        registered=3, online=2, tables=2, live_racks=1, in_wallets=2900, in_escrow=100
    )
    assert figures.in_circulation == 3000
    Player.objects.filter(pk=bob.id).update(last_seen=ago(seconds=110))
    assert panel.get("/admin/accounts/player/?status=online").context["cl"].result_count == 3


def test_the_chart_counts_racks_by_day(panel, ann, bob):
    beats(ann, bob, times=4)
    for match, days in zip(Match.objects.all(), (30, 29, 3, 3), strict=True):
        Match.objects.filter(pk=match.pk).update(started_at=ago(days=days))
    chart = panel.get("/admin/").context["chart"]
    assert (len(chart), chart[-1].day) == (30, timezone.now().date())
    bars = {index: (bar.racks, bar.percent) for index, bar in enumerate(chart) if bar.racks}
    assert bars == {0: (1, 50), 26: (2, 100)}


def test_other_admins_are_warned_until_the_first_password_is_changed(client, panel, admin):
    Player.objects.filter(pk=admin.pk).update(is_superuser=False)
    name, password = first_start.ensure_admin()
    client.post("/admin/login/", {"username": name, "password": password})
    assert f"“{name}” has yet to" in panel.get("/admin/").text
    new = {"new_password1": "new-chalk-1", "new_password2": "new-chalk-1"}
    client.post("/accounts/password/", {"old_password": password, **new})
    assert "has yet to" not in panel.get("/admin/").text


def test_a_player_fed_by_new_accounts_is_listed(panel, ann, table):
    for number in range(3):
        assert listed() == []
        beats(ann, Visitor(f"mule{number}", table))
    [account] = coin_farming.accounts()
    assert (account.wins, account.coins) == (
        coin_farming.Flow(3, 3, 0),
        coin_farming.Flow(150, 150, 0),
    )
    assert "150 of 150" in panel.get("/admin/one-sided/").text


def test_one_large_gift_is_enough(ann, bob):
    beats(bob, ann, table=house_tables.add_table(stake=1000))
    assert listed() == ["bob"]


def test_an_even_rivalry_is_not_listed(ann, bob):
    beats(ann, bob, times=4)
    beats(bob, ann, times=3)
    assert listed() == []


def test_a_player_who_mostly_beats_regulars_is_not_listed(ann, bob, table):
    Player.objects.filter(pk=bob.id).update(date_joined=ago(days=8))
    beats(ann, bob, times=4)
    beats(ann, Visitor("cat", table), times=3)
    assert listed() == []
