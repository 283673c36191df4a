"""A player who is elsewhere on the site is shown their match, and has not left it."""

import pytest

from game.tournaments.services.fixtures import NO_SHOW_WAIT
from tests.game.tournaments.cup import Cup
from tests.support.fixtures import glance


def browse(client, visitor, time, seconds):
    """Keep another page open, which asks for the player's seat."""
    for _ in range(seconds):
        time.passes(1)
        answer = client.get("/api/me/", headers=visitor.headers)
    return answer.json()


@pytest.mark.parametrize("path", ["/", "/accounts/statement/", "/matches/", "/league/", "/solo/"])
def test_every_page_leads_back_to_a_match_in_play(client, ann, pair, table, path):
    client.force_login(ann.player)
    bar = client.get(path).text.partition('id="seat-bar"')[2].partition("</section>")[0]
    assert bar.startswith(' aria-label="Your table">')
    assert "Your match is in play" in bar
    assert f'href="/tables/{table.pk}/"' in bar


def test_the_bar_is_hidden_at_that_table_and_with_no_seat(client, ann, table):
    client.force_login(ann.player)
    hidden = 'aria-label="Your table" hidden>'
    assert hidden in client.get("/").text
    ann.do("sit")
    assert hidden in client.get(f"/tables/{table.pk}/").text
    assert hidden not in client.get("/").text


def test_reading_another_page_costs_a_turn_and_not_the_stake(client, shooter, waiter, table, time):
    seen = browse(client, shooter, time, 14)
    assert (seen["balance"], seen["seat"]["time_left"]) == (950, 16)
    for _ in range(2):
        waiter.look()
        seen = browse(client, shooter, time, 14)
    assert (glance(table)["phase"], glance(table)["last_shot"]["foul"]) == ("playing", "time")
    assert (seen["seat"]["opponent"], seen["seat"]["time_left"]) == (waiter.player.username, None)


def test_another_page_does_not_keep_a_seat_at_which_a_stake_could_be_taken(client, ann, time):
    ann.do("sit")
    assert browse(client, ann, time, 29)["seat"]["is_held"] is False
    assert browse(client, ann, time, 1)["seat"] is None


def test_the_bracket_keeps_a_tournament_seat_and_its_claim_on_a_no_show(client, db, time):
    cup = Cup(time).start()
    first = cup.players[0]
    cup.sit(first)
    seat = browse(client, first, time, int(NO_SHOW_WAIT) - 1)["seat"]
    assert (seat["table"], seat["is_held"]) == (first.table.pk, True)
    browse(client, first, time, 2)
    assert cup.outcome(1)[1] == "p1"
