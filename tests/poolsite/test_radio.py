"""The operator's say over the radio, and a player's sound settings."""

import runpy

import pytest

from poolsite import settings as module


@pytest.fixture
def settings_with(monkeypatch):
    def read(**environment):
        for name, value in {"POOL_RADIO": "on", "POOL_RADIO_API": "", **environment}.items():
            monkeypatch.setenv(name, value)
        values = runpy.run_path(module.__file__)
        return values["RADIO_API"], values["RADIO_POLICY"]

    return read


def test_the_policy_opens_to_the_api_that_is_named_and_not_at_all_when_off(settings_with):
    api, policy = settings_with(POOL_RADIO_API=" http://127.0.0.1:8123/v1 ")
    assert api == "http://127.0.0.1:8123/v1/"
    assert policy["connect-src"] == ["'self'", "http://127.0.0.1:8123"]
    assert settings_with(POOL_RADIO="off") == ("", {})


@pytest.mark.parametrize("address", ["127.0.0.1/v1/", "ftp://127.0.0.1/", "http://127.0.0.1; x"])
def test_an_address_that_is_none_stops_the_start(settings_with, address):
    with pytest.raises(SystemExit, match="POOL_RADIO_API"):
        settings_with(POOL_RADIO_API=address)


def test_only_the_table_page_may_reach_the_radio(client, ann, table):
    client.force_login(ann.player)
    assert "media-src" in client.get(f"/tables/{table.pk}/").headers["Content-Security-Policy"]
    assert "media-src" not in client.get("/").headers["Content-Security-Policy"]


def test_a_disabled_radio_has_no_controls(client, settings, ann, table):
    client.force_login(ann.player)
    marks = ('name="radio"', 'name="radio_volume"', "Openverse", "Sound and radio")
    page = client.get(f"/tables/{table.pk}/").text
    assert all(mark in page for mark in marks)
    settings.RADIO_API = ""
    page = client.get(f"/tables/{table.pk}/").text
    assert not any(mark in page for mark in marks)
    assert 'name="volume"' in page


def test_stored_values_that_are_no_longer_valid_give_the_defaults(client, ann):
    ann.player.preferences = {"sound": False, "volume": 11, "radio": "yes", "radio_volume": None}
    ann.player.save()
    values = client.get("/api/preferences/", headers=ann.headers).json()
    names = ("sound", "volume", "radio", "radio_volume")
    assert [values[name] for name in names] == [False, 0.8, False, 0.2]
