"""A server that is too slow to serve its players holds their clocks."""

import asyncio
import threading

import pytest
from channels.testing import WebsocketCommunicator
from django.core.paginator import Paginator
from django.db import connection

from game.jobs import clock, threads
from game.jobs.latency import SLOW
from game.lobby import selectors as lobby_selectors
from game.lobby.consumers import LobbySocket
from game.play import jobs as play_jobs
from tests.support.fixtures import glance
from tests.support.server import TIMEOUT_S


def run_for(time, seconds):
    """Tick and sweep as a server does, with nobody heard from."""
    for _ in range(2 * seconds):
        time.wall += 0.5
        clock.current.keep_going()
        play_jobs.sweep()


def test_no_clock_runs_while_commands_wait_and_they_resume_afterwards(pair, table, time, client):
    run_for(time, 20)
    is_free, loop = threading.Event(), asyncio.new_event_loop()
    stuck = loop.create_task(threads.run(is_free.wait))
    loop.run_until_complete(asyncio.sleep(0))
    try:
        run_for(time, 120)
        health = client.get("/healthz")
    finally:
        is_free.set()
        loop.run_until_complete(stuck)
        loop.close()
    assert (health.status_code, health.json()) == (503, {"status": "overloaded"})
    assert (glance(table)["phase"], glance(table)["time_left"]) == ("playing", 10 - SLOW)

    run_for(time, int(clock.GRACE))
    assert glance(table)["time_left"] == 10 - SLOW
    run_for(time, 3)
    assert glance(table)["time_left"] < 10 - SLOW
    assert client.get("/healthz").status_code == 200


def test_a_shot_that_waited_past_its_deadline_counts(shooter, pair, time):
    time.passes(29, present=pair)
    with clock.current.latency.measure():
        time.wall += 1.5
        play_jobs.sweep()
        assert shooter.do("shoot", angle=0, speed=5)["moves"] == 1


@pytest.mark.parametrize(("action", "is_held"), [("get_status", True), ("get_rules", False)])
def test_a_slow_answer_to_a_page_that_polls_holds_the_clock(ann, time, client, action, is_held):
    def slowly(execute, *query):
        time.wall += 2 * SLOW
        return execute(*query)

    headers = ann.headers
    with connection.execute_wrapper(slowly):
        answer = client.get(f"/api/tables/{ann.table.pk}/{action}", headers=headers)
    assert (answer.status_code, clock.current.is_overloaded()) == (200, is_held)


def test_setting_the_system_clock_back_does_not_prolong_a_hold(db, time):
    with clock.current.latency.measure():
        time.wall += 10
    assert clock.current.is_overloaded()
    time.wall -= 7200
    assert not clock.current.is_overloaded()
    assert not clock.current.latency.was_slow_since(time.wall - 1)


def test_one_short_delay_is_no_overload_but_several_in_a_row_are(time):
    for is_overloaded in (False, True):
        with clock.current.latency.measure():
            time.wall += 2 * SLOW
        assert clock.current.is_overloaded() is is_overloaded


def test_a_crowd_in_the_lobby_shares_one_reading_and_leaves_the_players_threads_free(monkeypatch):
    is_free, readings = threading.Event(), []

    def read_slowly(*listing):
        readings.append(listing)
        is_free.wait()
        return Paginator([], 30).page(1)

    async def crowd_in():
        crowd = [
            WebsocketCommunicator(LobbySocket.as_asgi(), f"/ws/lobby/?page={1 + number % 8}")
            for number in range(40)
        ]
        try:
            for socket in crowd:
                await socket.connect(TIMEOUT_S)
            assert await asyncio.wait_for(threads.run(lambda: "served"), TIMEOUT_S) == "served"
        finally:
            is_free.set()
        for socket in crowd:
            assert (await socket.receive_json_from(TIMEOUT_S))["type"] == "lobby"
            await socket.disconnect()

    monkeypatch.setattr(lobby_selectors, "page", read_slowly)
    asyncio.run(crowd_in())
    assert len(readings) == 8
