from xml.etree import ElementTree

import pytest
from django.test import Client

from accounts import avatars, players
from accounts.models import Player
from tests.support.fixtures import PASSWORD

pytestmark = pytest.mark.django_db


def register(client, name, password=PASSWORD, again=None, query=""):
    form = {"username": name, "password1": password, "password2": again or password}
    return client.post(f"/accounts/register/{query}", form)


def log_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"username": name, "password": password})


def is_logged_in(client):
    return client.get("/accounts/statement/").status_code == 200


def test_registering_logs_in_with_a_thousand_coins(client):
    assert register(client, "  Ann ").url == "/"
    page = client.get("/accounts/statement/").text
    assert "Opening balance" in page
    assert "+1,000" in page
    assert Player.objects.get().username == "Ann"


@pytest.mark.parametrize(
    ("wanted", "sent_to"), [("/tables/3/", "/tables/3/"), ("https://elsewhere.example/", "/")]
)
def test_registering_goes_on_to_a_page_of_this_site_only(client, wanted, sent_to):
    assert register(client, "ann", query=f"?next={wanted}").url == sent_to


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ann", "aNN"), ("Łukasz", "łUKASZ"), ("Straße", "STRASSE"), ("ann", "ａｎｎ")],
)
def test_a_name_is_taken_in_every_letter_case(client, first, second):
    players.register(first, PASSWORD)
    assert "is taken" in register(client, second).text
    assert Player.objects.count() == 1
    assert log_in(client, f" {second} ").status_code == 302


@pytest.mark.parametrize("name", ["", "a b", "<b>", "a" * 31, "..", "-a", "a/b", "a\x00", "{0}"])
def test_a_bad_name_is_explained(client, name):
    assert register(client, name).context["form"].errors.keys() == {"username"}
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("password", "again", "complaint"),
    [("short", None, "too short"), ("password", None, "too common"), (PASSWORD, "other", "differ")],
)
def test_a_bad_password_is_explained(client, password, again, complaint):
    assert complaint in register(client, "ann", password, again).text
    assert not Player.objects.exists()


def test_logging_in_and_out(client):
    players.register("ann", PASSWORD)
    assert "do not match" in log_in(client, "ann", "wrong").text
    assert not is_logged_in(client)
    log_in(client, "ann")
    assert is_logged_in(client)
    assert client.get("/accounts/logout/").status_code == 405
    client.post("/accounts/logout/")
    assert not is_logged_in(client)


def test_a_new_password_logs_out_other_devices(client):
    register(client, "ann")
    phone = Client()
    log_in(phone, "ann")
    form = {
        "old_password": PASSWORD,
        "new_password1": "new-chalk-1",
        "new_password2": "new-chalk-1",
    }
    assert "password is changed" in client.post("/accounts/password/", form, follow=True).text
    assert is_logged_in(client)
    assert not is_logged_in(phone)
    assert log_in(phone, "ann").status_code == 200
    assert log_in(phone, "ann", "new-chalk-1").status_code == 302


def test_a_broke_player_is_offered_the_top_up_and_takes_it(client):
    client.force_login(players.register("ann", None, balance=0))
    assert "Take 100 coins" in client.get("/").text
    page = client.post("/accounts/top-up/", follow=True).text
    assert "100 coins are in your wallet" in page
    assert "Take 100 coins" not in page
    assert "had today" in client.post("/accounts/top-up/", follow=True).text


def test_avatars_are_stable_pictures_that_differ(client):
    response = client.get(avatars.address("Łukasz"))
    assert response["Content-Type"].startswith("image/svg+xml")
    assert "Ł" in "".join(ElementTree.fromstring(response.content).itertext())
    assert response.text == avatars.draw("łukasz")
    assert len({avatars.draw(f"a{number}") for number in range(50)}) == 50


@pytest.mark.parametrize(("name", "status"), [("राम", 302), ("สมศักดิ์", 302), ("ann\ufe0f", 200)])
def test_a_name_may_have_marks_that_can_be_seen(client, name, status):
    assert register(client, name).status_code == status
    assert client.get("/").status_code == 200
