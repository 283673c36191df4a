"""A request that is sent twice is acted on once."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts import idempotency, players, tokens
from accounts.models import Player, Submission
from game.jobs import clock
from game.play.models import Table
from game.play.models.admin_log import HouseAction
from game.play.services import house_tables
from game.tournaments.models import Tournament
from tests.support.cookie_client import CookieClient, hidden_fields
from tests.support.fixtures import PASSWORD
from tests.support.server import wait_for

pytestmark = pytest.mark.django_db
REGISTER = {"username": "cat", "password1": PASSWORD, "password2": PASSWORD}
CHANGE = {"old_password": PASSWORD, "new_password1": "new-chalk-1", "new_password2": "new-chalk-1"}
ADD_TABLE = "/admin/game/table/add/"


def filled(browser, page, **fields):
    return {**hidden_fields(browser.get(page).text), **fields}


def twin(browser):
    """The same browser, which never hears the other's answer."""
    copy = Client()
    copy.cookies = deepcopy(browser.cookies)
    return copy


def table_form(panel):
    form = panel.get(ADD_TABLE).context["adminform"].form
    shown = {field.name: field.value() for field in form if field.value() is not None}
    return filled(panel, ADD_TABLE, **{**shown, "name": "Corner"})


def name_of(browser):
    return browser.get("/").context["user"].username


@pytest.mark.parametrize("as_guest", [False, True])
def test_registering_twice_logs_in(client, as_guest):
    if as_guest:
        client.post("/accounts/guest/")
    form = filled(client, "/accounts/register/", **REGISTER)
    twin(client).post("/accounts/register/", form)
    assert client.post("/accounts/register/", form).url == "/"
    assert (name_of(client), Player.objects.count()) == ("cat", 1)


def test_a_repeat_after_the_first_answer_has_changed_the_csrf_token_is_not_refused():
    browser = Client(enforce_csrf_checks=True)
    form = filled(browser, "/accounts/register/", **REGISTER)
    assert [browser.post("/accounts/register/", form).url for _ in range(2)] == ["/", "/"]
    assert name_of(browser) == "cat"


def test_a_repeat_from_another_browser_is_given_no_cookie(client):
    form = filled(client, "/accounts/register/", **REGISTER)
    client.post("/accounts/register/", form)
    assert not Client().post("/accounts/register/", form).cookies


def test_changing_the_password_twice_stays_logged_in_and_says_so(ann, client):
    client.force_login(ann.player)
    form = filled(client, "/accounts/password/", **CHANGE)
    twin(client).post("/accounts/password/", form)
    assert "password is changed" in client.post("/accounts/password/", form, follow=True).text
    assert name_of(client) == "ann"
    assert "chalk" not in str(list(Submission.objects.values()))


def test_continuing_as_a_guest_twice_makes_one(client):
    form = filled(client, "/accounts/login/")
    twin(client).post("/accounts/guest/", form)
    client.post("/accounts/guest/", form)
    assert name_of(client) == Player.objects.get().username


def test_a_login_form_works_again_after_logging_out(ann, client):
    form = filled(client, "/accounts/login/", username="ann", password=PASSWORD)
    for path in ("/accounts/login/", "/accounts/logout/", "/accounts/login/"):
        client.post(path, form)
    assert name_of(client) == "ann"


def test_a_refused_form_may_be_sent_again(client):
    holder = players.register("cat", None)
    form = filled(client, "/accounts/register/", **REGISTER)
    assert "is taken" in client.post("/accounts/register/", form).text
    players.anonymise(holder)
    assert client.post("/accounts/register/", form).status_code == 302


def test_a_table_is_added_once_for_each_form_and_content(panel):
    form = table_form(panel)
    for sent in (form, form, {**form, "name": "Window"}, table_form(panel)):
        assert panel.post(ADD_TABLE, sent).status_code == 302
    assert sorted(Table.objects.values_list("name", flat=True)) == ["Corner", "Corner", "Window"]


@pytest.mark.django_db(transaction=True)
def test_simultaneous_repeats_add_one_table(panel):
    form, gun = table_form(panel), threading.Barrier(6)

    def send(browser):
        gun.wait()
        try:
            return browser.post(ADD_TABLE, form).url
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        assert set(threads.map(send, [twin(panel) for _ in range(6)])) == {"/admin/game/table/"}
    assert Table.objects.count() == 1


def test_a_repeat_of_a_request_that_was_never_answered_does_not_act(panel, monkeypatch):
    monkeypatch.setattr(idempotency, "WAIT_S", 0)
    panel.post(ADD_TABLE, form := table_form(panel))
    Submission.objects.update(status=None)
    assert "may be done already" in panel.post(ADD_TABLE, form).text
    assert Table.objects.count() == 1


def test_reloading_a_reset_password_issues_no_other_even_days_later(panel, ann):
    path = f"/admin/accounts/player/{ann.id}/password/"
    form = filled(panel, path)
    password = panel.post(path, form).context["secret"]
    Submission.objects.update(expires_at=F("expires_at") - timedelta(days=10))
    again = panel.post(path, form).text
    assert "still stands" in again
    assert password not in again + str(list(Submission.objects.values()))
    assert Player.objects.get(pk=ann.id).check_password(password)
    assert HouseAction.objects.filter(action="Reset a password").count() == 1


@pytest.mark.parametrize("path", ["/accounts/tokens/", "/accounts/bots/"])
def test_a_token_or_a_bot_is_made_once(ann, client, path):
    client.force_login(ann.player)
    form = filled(client, path, name="Script", account=ann.id, username="robot")
    secret = client.post(path, form).context["secret"]
    assert "done already" in client.post(path, form).text
    assert tokens.kept_by(ann.player).count() == 1
    assert secret not in str(list(Submission.objects.values()))


def test_a_repeat_is_told_of_its_success_not_of_an_error(admin, panel):
    players.adjust_coins(admin, -1000, "Broke", "key")
    tokens.issue(admin)
    bot, table = players.register_bot("robot", admin), house_tables.add_table()
    revoke = f"/accounts/tokens/{admin.tokens.get().pk}/revoke/"
    for page, path, told in [
        ("/accounts/statement/", "/accounts/top-up/", "coins are in your wallet"),
        ("/accounts/tokens/", revoke, "The token is revoked"),
        (None, f"/accounts/bots/{bot.pk}/delete/", "robot is deleted"),
        (None, f"/admin/game/table/{table.pk}/delete/", "is deleted"),
    ]:
        form = filled(panel, page or path)
        twin(panel).post(path, form)
        assert told in panel.post(path, form, follow=True).text


@pytest.mark.parametrize(("path", "model"), [("tables", Table), ("tournaments", Tournament)])
def test_the_api_makes_one_for_each_key_and_caller(ann, bob, path, model):
    later = (clock.wall_now() + timedelta(hours=1)).isoformat()
    body = {"game": "8-ball", "mode": "room", "name": "Cup", "starts_at": later}
    before, anns, bobs = model.objects.count(), ann.headers, bob.headers

    def make(caller, key):
        headers = {**caller, "Idempotency-Key": key}
        return Client().post(f"/api/{path}/", body, "application/json", headers=headers).json()

    first = make(anns, "a")
    assert make(anns, "a") == first
    assert len({first["id"], make(anns, "b")["id"], make(bobs, "a")["id"]}) == 3
    assert model.objects.count() == before + 3


def test_old_records_are_cleared_away(panel):
    panel.post(ADD_TABLE, table_form(panel))
    Submission.objects.update(expires_at=timezone.now())
    panel.post(ADD_TABLE, table_form(panel))
    assert Submission.objects.count() == 1


def test_a_request_whose_sender_hung_up_still_answers_its_repeat(server):
    """A second tap closes the first connection while the server is hashing the password."""
    browser = CookieClient(server)
    body = browser.fill_in("/accounts/register/", **{**REGISTER, "username": "hung_up"})
    head = (
        f"POST /accounts/register/ HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n"
        f"Cookie: {browser.cookie_header}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port)) as first:
        first.sendall(head.encode() + body)
        server.fetch("/healthz")  # By when the server has read the POST.
    wait_for(lambda: server.fetch("/api/players/hung_up/")[0] == 200, "the registration")
    assert "Menu for hung_up" in browser.open("/accounts/register/", body)
