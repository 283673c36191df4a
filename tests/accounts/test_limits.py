import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client

from accounts import limits, players
from accounts.models import Attempt, Player
from tests.support.fixtures import PASSWORD

pytestmark = pytest.mark.django_db
SITE, PANEL = "/accounts/login/", "/admin/login/"


@pytest.fixture(autouse=True)
def people(admin):
    players.register("ann", PASSWORD)


def guess(route, name, password="wrong", **request):
    return Client().post(route, {"username": name, "password": password}, **request)


def statuses(count, *args, **request):
    return [guess(*args, **request).status_code for _ in range(count)]


def minutes_pass(minutes):
    Attempt.objects.update(expires_at=F("expires_at") - timedelta(minutes=minutes))


@pytest.mark.parametrize(("route", "name", "allowed"), [(SITE, "ann", 8), (PANEL, "boss", 5)])
def test_failed_logins_are_limited_for_five_minutes(route, name, allowed):
    assert statuses(allowed, route, name) == [200] * allowed
    refused = guess(route, name, PASSWORD)
    assert refused.status_code == 429
    assert 290 < int(refused["Retry-After"]) <= 300
    assert f"Try again in {refused['Retry-After']} seconds" in refused.text
    assert guess(route, name, PASSWORD, REMOTE_ADDR="127.0.0.2").status_code == 302
    minutes_pass(4)
    assert int(guess(route, name, PASSWORD)["Retry-After"]) <= 60
    minutes_pass(1)
    assert guess(route, name, PASSWORD).status_code == 302


def test_a_good_login_neither_counts_nor_forgives():
    assert statuses(7, SITE, "ann") == [200] * 7
    assert statuses(10, SITE, "ann", PASSWORD) == [302] * 10
    assert statuses(2, SITE, "ann") == [200, 429]


@pytest.mark.parametrize(("route", "name"), [(SITE, "ann"), (SITE, "nobody"), (PANEL, "ann")])
def test_one_members_wrong_passwords_shut_out_nobody_else(route, name):
    players.register("bob", PASSWORD)
    assert statuses(60, route, name)[-1] == guess(route, f" {name.upper()}").status_code == 429
    assert guess(SITE, "bob", PASSWORD).status_code == 302
    assert guess(PANEL, "boss", PASSWORD).status_code == 302


def test_an_address_has_a_ceiling_over_all_accounts():
    assert {guess((SITE, PANEL)[n % 2], f"name{n}").status_code for n in range(50)} == {200}
    assert guess(SITE, "ann", PASSWORD).status_code == 429
    assert guess(SITE, "ann", PASSWORD, REMOTE_ADDR="127.0.0.2").status_code == 302
    assert "name" not in str(list(Attempt.objects.values_list()))
    minutes_pass(5)
    assert guess(SITE, "ann", PASSWORD).status_code == 302


def test_an_admins_password_has_five_guesses_by_any_route():
    assert statuses(3, PANEL, "boss") + statuses(3, SITE, " BOSS") == [200] * 5 + [429]
    assert guess(SITE, "ann", PASSWORD).status_code == 302


def test_the_panels_login_says_nothing_of_a_players_password():
    right, wrong = guess(PANEL, "ann", PASSWORD), guess(PANEL, "ann")
    assert right.context["form"].errors == wrong.context["form"].errors
    assert Attempt.objects.filter(limit=limits.ADMIN_LOGINS.what).count() == 2


@pytest.mark.parametrize("route", ["/accounts/password/", "/accounts/delete/"])
def test_a_form_that_asks_for_the_password_counts_too(client, route):
    client.force_login(Player.objects.get(username="ann"))
    tries = [client.post(route, {"old_password": "wrong"}).status_code for _ in range(9)]
    assert tries == [200] * 8 + [429]
    assert guess(SITE, "ann", PASSWORD).status_code == 429


def test_forged_headers_change_nothing():
    def forged(number):
        headers = dict.fromkeys(["X-Forwarded-For", "X-Real-IP"], f"127.0.1.{number}")
        return guess(SITE, "ann", headers=headers).status_code

    assert [forged(number) for number in range(9)] == [200] * 8 + [429]


def test_behind_a_proxy_its_header_names_the_address(settings):
    settings.CLIENT_ADDRESS_HEADER = "HTTP_X_REAL_IP"
    assert statuses(9, SITE, "ann", headers={"X-Real-IP": "127.0.1.1"})[-1] == 429
    assert guess(SITE, "ann", headers={"X-Real-IP": "127.0.1.2"}).status_code == 200


def test_an_ipv6_network_is_one_address():
    tries = [guess(SITE, "ann", REMOTE_ADDR=f"2001:db8::{n}").status_code for n in range(9)]
    assert tries[-1] == 429
    assert guess(SITE, "ann", REMOTE_ADDR="2001:db8:0:1::1").status_code == 200


def all_at_once(names, password):
    gun = threading.Barrier(len(names))

    def try_once(name):
        gun.wait()
        try:
            return guess(SITE, name, password).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(names)) as threads:
        return Counter(threads.map(try_once, names))


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("password", "expected"), [("wrong", {200: 8, 429: 6}), (PASSWORD, {302: 14})]
)
def test_simultaneous_logins_are_counted_exactly(password, expected):
    assert all_at_once(["ann"] * 14, password) == expected


@pytest.mark.django_db(transaction=True)
def test_the_ceiling_cannot_be_raced():
    for number in range(46):
        guess(SITE, f"early{number}")
    assert all_at_once([f"late{number}" for number in range(10)], "wrong") == {200: 4, 429: 6}


def test_five_registrations_in_ten_minutes_and_slips_are_free():
    def register(name):
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return Client().post("/accounts/register/", form)

    assert [register("ann").status_code for _ in range(6)] == [200] * 6
    assert [register(f"p{number}").status_code for number in range(6)] == [302] * 5 + [429]
    assert not players.name_is_taken("p5")
    minutes_pass(9)
    assert int(register("p5")["Retry-After"]) <= 60
    minutes_pass(1)
    assert register("p5").status_code == 302
