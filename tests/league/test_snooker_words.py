"""The league's pages use each game's own word for a rack."""

import re

import pytest
from django.test import Client

from tests.league.racks import beats, people

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("game", "word", "other"), [("snooker", "frame", "rack"), ("9-ball", "rack", "frame")]
)
def test_a_games_leaders_and_rating_chart_count_racks_or_frames(game, word, other):
    beats(*people("ann", "bob"), game=game, times=2)
    leaders = Client().get(f"/league/?game={game}").text
    assert f"A {word} moves up to" in leaders
    assert not re.search(rf"\b{other}s?\b", leaders, re.IGNORECASE)
    assert f"over 2 {word}s." in Client().get(f"/players/ann/?game={game}").text
