"""A password that the site issued is good only for choosing another."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from accounts import logins
from accounts.models import Player
from game.play.services import members
from poolsite.server import first_start
from tests.support.fixtures import PASSWORD

pytestmark = pytest.mark.django_db


def change(browser, old, new, path="/accounts/password/"):
    return browser.post(path, {"old_password": old, "new_password1": new, "new_password2": new})


@pytest.mark.parametrize(
    ("route", "goal"), [("/admin/login/", "/admin/"), ("/accounts/login/", "/")]
)
def test_the_first_admin_must_choose_a_different_password(client, route, goal):
    name, printed = first_start.ensure_admin()
    sent_to = client.post(route, {"username": name, "password": printed}).url
    assert "Choose your own password" in client.get(sent_to).text
    assert "Choose a different password" in change(client, printed, printed).text
    assert client.get("/admin/").url == "/accounts/password/?next=/admin/"
    assert logins.by_session(client.cookies["sessionid"].value) is None

    assert change(client, printed, PASSWORD, sent_to).url == goal
    assert client.get("/admin/").status_code == 200
    assert "do not match" in Client().post(route, {"username": name, "password": printed}).text


def test_a_reset_password_must_be_changed_and_that_ends_other_uses_of_it(ann, client):
    form = {"username": "ann", "password": members.reset_password(None, ann.player)}
    onlooker = Client()
    for browser in (client, onlooker):
        browser.post("/accounts/login/", form)
    refusal = client.get("/api/preferences/").json()
    assert (refusal["code"], "/accounts/password/" in refusal["detail"]) == (
        "not_authenticated",
        True,
    )
    change(client, form["password"], PASSWORD)
    assert client.get("/api/preferences/").status_code == 200
    assert "/login/" in change(onlooker, form["password"], "taken-over-1").url


def test_a_session_from_before_an_upgrade_is_held_too(panel, admin):
    Player.objects.filter(pk=admin.pk).update(password_is_issued=True)
    assert "Choose your own password" in panel.get("/admin/", follow=True).text
    panel.post("/accounts/logout/")
    assert panel.get("/").status_code == 200


@pytest.mark.parametrize(("flags", "page"), [([], "/accounts/"), (["--admin"], "/admin/")])
def test_a_password_given_to_add_player_is_the_players_own(client, flags, page):
    call_command("add_player", "ann", "--password", PASSWORD, *flags, stdout=StringIO())
    client.post("/accounts/login/", {"username": "ann", "password": PASSWORD})
    assert client.get(page).status_code == 200
