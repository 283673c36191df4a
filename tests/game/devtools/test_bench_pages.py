import io
import json
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Player
from game.devtools.benchmarks import crowded_site
from game.lobby import selectors as lobby_selectors
from game.play.models import Match
from game.play.services import history
from league import audit


def bench(*options):
    out = io.StringIO()
    small = ("--players=100", "--rooms=40", "--rounds=1", "--racks=1")
    call_command("bench", "pages", "--json", *small, *options, stdout=out)
    return json.loads(out.getvalue())


def test_pages_keep_their_query_counts_as_the_site_grows():
    figures = bench()
    for page in ("lobby", "league", "league_middle", "profile", "profile_busy", "matches_busy"):
        assert figures[f"{page}_queries_small"] == figures[f"{page}_queries_large"] > 0
    for game in ("8-ball", "snooker"):
        assert 1000 < figures[f"{game}_bytes_a_shot"] < figures[f"{game}_bytes_a_match"]


def test_a_database_that_holds_anything_is_left_alone(tmp_path):
    file = tmp_path / "site.sqlite3"
    with closing(sqlite3.connect(file)) as site:
        site.execute("CREATE TABLE accounts_player (id)")
    with pytest.raises(CommandError, match="needs an empty database"):
        bench(f"--database-url=sqlite:///{file}")


def test_the_crowd_is_one_that_the_league_could_have_come_to(transactional_db):
    crowded_site.fill(200, rooms=5)
    assert list(audit.mismatches()) == []
    assert Player.objects.registered().count() == Match.objects.count() == 200
    assert history.matches_of(crowded_site.REGULAR).count() == 10
    assert lobby_selectors.page(1).paginator.count == 5 + crowded_site.HOUSE_TABLES
