import re

import pytest


@pytest.mark.parametrize(
    ("stored", "cookie", "theme"),
    [
        (None, "dark", "dark"),
        (None, '"><b>', "system"),
        ({}, "light", "light"),
        ({"theme": "dark"}, "light", "dark"),
        ({"theme": "system"}, "light", "system"),
        ({"theme": ["sepia"]}, "", "system"),
    ],
)
def test_a_page_arrives_in_the_players_theme_or_the_browsers(client, ann, stored, cookie, theme):
    if stored is not None:
        ann.player.preferences = stored
        ann.player.save()
        client.force_login(ann.player)
    client.cookies["theme"] = cookie
    for path in ("/", "/no-such-page/"):
        page = client.get(path).text
        assert re.findall(r'<html .*data-theme="(\w+)"', page) == [theme]
        assert re.findall(r'name="theme" value="(\w+)" aria-pressed="true"', page) == [theme]
