"""The main jobs, in WebKit and in Firefox."""

import copy
import math

import pytest
from selenium.webdriver import Keys

from game.solo.logic.shots import catalogue
from tests.browser.game import PASSWORD
from tests.browser.screens import FAULTS
from tests.support.server import TIMEOUT_S, wait_for

BREAK_SPEED = 8


def last_stroke(player):
    """Its number in the match. A rack's count of moves starts again if the break wins it."""
    return player.snapshot()["match"]["last_shots"][0]


def break_off(player):
    """Aim beside the head ball and pull the cue back. Return the angle."""
    player.await_turn()
    table = player.snapshot()
    cue = table["balls"].pop("cue")
    x, y = min(table["balls"].values())
    angle = math.atan2(y + 0.04 - cue[1], x - cue[0])
    player.aim_at((x, y + 0.04))
    player.pull_back(angle, BREAK_SPEED)
    wait_for(lambda: last_stroke(player), "the break")
    return angle


def test_a_member_sits_breaks_against_a_friend_chats_and_watches_the_replay(player, game):
    player.open("/accounts/register/")
    player.type_in("main [name=username]", f"cleo_{player.driver.name}")
    player.type_in("main [name=password1]", PASSWORD)
    player.type_in("main [name=password2]", PASSWORD, Keys.ENTER)
    player.click(selector=f"a[href='/tables/{game.table}/']")
    player.await_table()
    player.click("Sit at the table")
    player.click("Leave", "[data-part=invitation] button")
    wait_for(lambda: not any(game.look()["seats"]), "the seat to be given up")

    # In a room, since there the host breaks.
    player.open("/")
    player.click("Play a friend")
    player.click("Aim snapping", "label")
    player.click("Make the room")
    player.see_table_in("2d")
    room, made = copy.copy(game), player.snapshot()
    room.table = made["id"]
    room.act("bob", "sit", code=made["code"])
    with room.in_play():
        room.act("bob", "start_game")
        player.await_turn()
        assert player.evaluate(FAULTS) == []
        player.drag(player.middle("awaited"), player.middle("seat-0"))
        assert player.evaluate("() => String(getSelection())") == ""
        angle = break_off(player)
        stroke = room.act("bob", "get_replay")["shot"]["stroke"]
        assert stroke["angle"] == pytest.approx(angle, abs=0.015)
        assert stroke["speed"] == pytest.approx(BREAK_SPEED, abs=0.5)

        player.say("Good luck, Łukasz")
        wait_for(lambda: "Łukasz" in str(room.act("bob", "get_chat")["messages"]), "the line")
        room.act("bob", "say", text="<b>Nice</b> break")
        player.part("messages", "<b>Nice</b> break")
        player.photograph("room")
        room.act("bob", "leave_table")
        player.skip_until(lambda: player.find("[data-part=title]", "You win"), "the result")

    player.click("Analyse match")
    player.click("Share or export")
    player.click("Link to the match")
    player.driver.get(wait_for(lambda: player.part("link").get_property("value"), "the link"))
    player.part("shot-place", "Shot 1 of 1")
    player.part("shooter", "cleo")
    player.photograph("replay")


def test_a_guest_breaks_against_the_computer_which_answers(player):
    player.open("/")
    player.click("Play the computer")
    player.click("Novice", "label")
    player.click("Aim snapping", "label")
    player.click("Start", "dialog button")
    player.see_table_in("2d")
    break_off(player)

    def has_answered():
        table = player.snapshot()
        if table["match"]["last_shots"][1]:
            return True
        if table["turn"] == 0:  # The break potted a ball.
            player.skip_until(lambda: player.shows_move(table["moves"]), "the balls to stop")
            player.await_turn()
            player.type_in("[data-part=stage]", Keys.ARROW_UP, Keys.SPACE)
            wait_for(lambda: last_stroke(player) > table["match"]["last_shots"][0], "a soft stroke")
        return False

    # A server's first search may have to wait for the planner to be compiled.
    wait_for(has_answered, "the computer's stroke", timeout=5 * TIMEOUT_S)
    player.skip_until(lambda: player.shows_move(player.snapshot()["moves"]), "the page to follow")
    player.photograph("computer")


def test_a_drill_is_solved_in_3d(player):
    player.open("/solo/drills/")
    player.click(catalogue.drills()[0].title, ".tile")
    player.see_table_in("3d")
    player.click(selector="[data-part=show-me]")
    player.part("awaited", "The stroke is set")
    player.photograph("drill")
    player.type_in("[data-part=stage]", Keys.SPACE)
    player.skip_until(lambda: player.find("[data-part=result]"), "the result")
    assert player.snapshot()["goal"]["outcome"]["solved"]
