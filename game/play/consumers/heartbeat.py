"""The heartbeat of a process's table sockets: a tenth of the tables at a time, in a few queries.

It renews their leases, closes those whose login, table or admission is gone, and brings up to date
any that a broadcast missed, as all do when a command-line process changes a table. It also resends
a snapshot whose balances have changed away from the table.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import orjson

from accounts import activity, logins
from accounts.logins import Login
from game.jobs import clock, threads
from game.play.consumers.table import LOGIN_ENDED, TableSocket
from game.play.services import presence, tables
from game.play.services.presence import TableStatus, Visit
from poolsite.common.errors import Code, Refusal

PERIOD = 2.0  # Seconds between one socket's beats.
SLOTS = 10
SLOT = PERIOD / SLOTS
_ACTIVITY_EVERY = 15  # Beats.
_TABLES_AT_A_STRETCH = 10  # Then the loop is given back, so that no shot waits long.
# Each is given a slot's sockets, their tables' status by id, and the number of the beat.
HANDLERS: list[Callable[[list[Any], dict[int, TableStatus], int], Awaitable[None]]] = []

_served = 0  # The last slot that was, counting from the clock's zero.


async def beat() -> None:
    """Serve the slots whose time has come. Call it at least once a slot."""
    global _served
    current = int(time.monotonic() / SLOT)
    first, _served = max(_served + 1, current - SLOTS + 1), current
    # Late beats would make players who are there look absent.
    with clock.current.latency.measure(expected=PERIOD):
        for slot in range(first, current + 1):
            everyone: tuple[Any, ...] = (*TableSocket.open_sockets, *TableSocket.outside)
            if sockets := [s for s in everyone if s.table_id % SLOTS == slot % SLOTS]:
                await _beat_slot(sockets, number=slot // SLOTS)


async def _beat_slot(sockets: list[TableSocket], number: int) -> None:
    inside = [socket for socket in sockets if socket.is_inside]
    ended, statuses = await threads.run(
        _renew,
        {socket.login for socket in sockets},
        [(socket.login, socket.visit) for socket in inside],
        (number + sockets[0].table_id % SLOTS) % _ACTIVITY_EVERY == 0,
    )
    for socket in sockets:
        if socket.login in ended and not socket.has_hung_up:
            why = await threads.run(logins.why_ended, socket.login)
            await socket.send_refusal(Refusal(Code.NOT_AUTHENTICATED, why))
            await socket.hang_up(LOGIN_ENDED)
    for handler in HANDLERS:
        await handler(sockets, statuses, number)

    by_table = defaultdict(list)
    for socket in inside:
        by_table[socket.table_id].append(socket)
    for count, (table_id, status) in enumerate(statuses.items(), start=1):
        await _beat_table(table_id, by_table[table_id], status)
        if count % _TABLES_AT_A_STRETCH == 0:
            await asyncio.sleep(0)


def _renew(
    signed_in: set[Login], inside: list[tuple[Login, Visit]], notes_activity: bool
) -> tuple[set[Login], dict[int, TableStatus]]:
    ended = logins.ended(signed_in)
    visits = {visit for login, visit in inside if login not in ended}
    if notes_activity:
        activity.note({player_id for _, player_id in visits})
    return ended, presence.renew(visits)


async def _beat_table(table_id: int, sockets: list[TableSocket], status: TableStatus) -> None:
    behind = [s for s in sockets if s.version < status.version or s.shows_stale(status.balances)]
    if behind:
        # A table that has just gone is noticed at the next beat.
        with suppress(Refusal):
            readers = [socket.login.player_id for socket in behind]
            snapshot = await threads.run(partial(tables.look, table_id, readers=readers))
            for socket in behind:
                await socket.refresh_snapshot(snapshot)
    for socket in sockets:
        if socket.is_inside:
            beat = {"type": "heartbeat", "version": socket.version, "idle": status.idle}
            await socket.send(orjson.dumps(beat).decode())
