import asyncio
import sqlite3
from concurrent.futures import Future

import psycopg
import pytest
from channels.layers import get_channel_layer
from django.db import OperationalError, connection

from game.jobs import clock, peers, threads, worker_pool
from poolsite.common import outages, rate_limits
from poolsite.common.errors import Code, Refusal


def failure(cause):
    """Return an error of the driver's as Django raises it."""
    error = OperationalError(*cause.args)
    error.__cause__ = cause
    return error


def sqlite_failure(*statements):
    with pytest.raises(sqlite3.Error) as caught:
        sqlite3.connect(":memory:").executescript(";".join(statements))
    return failure(caught.value)


def fill_the_disk(*_):
    raise sqlite_failure("PRAGMA max_page_count = 1", "CREATE TABLE balls (number)")


def test_a_bug_is_not_taken_for_an_outage():
    assert not outages.is_outage(sqlite_failure("SELECT * FROM nowhere"))
    assert not outages.is_outage(failure(psycopg.errors.DeadlockDetected()))
    assert outages.is_outage(failure(psycopg.errors.DiskFull()))


def test_a_write_that_fails_while_the_pulse_goes_on_holds_the_clock(db, time):
    started = clock.current.tick()
    for _ in range(10):
        with pytest.raises(Refusal) as refused:
            asyncio.run(threads.run(fill_the_disk))
        assert refused.value.code is Code.UNAVAILABLE
        time.wall += 1
        clock.current.keep_going()
    assert clock.now() == started
    for _ in range(10):
        time.wall += 1
        clock.current.keep_going()
    assert clock.now() == started + 10 - clock.GRACE


@pytest.mark.parametrize(
    ("is_stopped", "silence", "moving_over", "is_held"),
    [(False, 60, 60, False), (False, -1, 60, True), (True, 60, 60, True), (True, 60, 0, False)],
    ids=["well", "silent", "without the database", "long without the database"],
)
def test_a_peer_in_trouble_holds_the_clock_for_a_while(
    db, time, monkeypatch, is_stopped, silence, moving_over, is_held
):
    monkeypatch.setattr(rate_limits, "_unreported", None)
    monkeypatch.setattr(peers, "SILENCE", silence)
    monkeypatch.setattr(peers, "MOVING_OVER", moving_over)

    async def hear_of_it():
        layer, own = get_channel_layer(), peers.Peers()
        await own.report()
        await layer.group_send(peers.GROUP, {"from": "it", "spent": [], "is_stopped": is_stopped})
        await asyncio.sleep(0)
        await own.report()
        await layer.flush()

    started = clock.current.tick()
    asyncio.run(hear_of_it())
    time.wall += 1
    clock.current.keep_going()
    assert (clock.now() == started) is is_held


def test_a_request_that_meets_an_outage_gets_503(client, table):
    client.raise_request_exception = False
    with connection.execute_wrapper(fill_the_disk):
        answer = client.get("/api/tables/")
        page = client.get("/", headers={"Accept": "text/html"})
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
    assert (page.status_code, page["Retry-After"]) == (503, "2")
    assert (b"Back shortly" in page.content, b"Log in" in page.content) == (True, False)
    assert page["Refresh"] == "5"
    assert client.get("/api/tables/").status_code == 200


def test_requests_that_wait_for_searches_cannot_use_up_the_pool(
    transactional_db, client, ann, monkeypatch
):
    class Slow(Future):
        def result(self):
            holds.append(connection.vendor == "postgresql" and connection.connection is not None)
            raise Refusal(Code.NO_ANSWER, "The search failed.")

    holds, draft = [], {"balls": {"cue": [1.2, 0.6], "1": [1.75, 0.8]}, "target": "1"}
    monkeypatch.setattr(worker_pool, "submit", lambda *job: Slow())
    table_id = ann.make(game="9-ball", mode="practice")["id"]
    ann.do("shoot", angle=0, speed=3)
    for path, body in (("puzzles/check", draft), (f"tables/{table_id}/coach", {})):
        client.post(f"/api/{path}", body, "application/json", headers=ann.headers)
    assert holds == [False, False]


def test_calls_allowed_by_another_process_count_here(time, monkeypatch):
    monkeypatch.setattr(rate_limits, "CALLS_PER_SECOND", 0)
    monkeypatch.setattr(rate_limits, "_unreported", None)
    rate_limits.take_spending()
    for _ in range(rate_limits.BURST // 2):
        rate_limits.charge(1)
    rate_limits.add_spending(rate_limits.take_spending())
    with pytest.raises(Refusal, match="Slow down"):
        rate_limits.charge(1)
    rate_limits.charge(2)
    assert [count for _, count in rate_limits.take_spending()] == [1]
