"""One beat for all of a process's table sockets, in a fixed number of queries.

It renews their presence, closes those whose login or table is gone, and brings up to date any
that a broadcast missed, as all do when a command-line process changes a table.
"""

from collections import defaultdict
from contextlib import suppress

from accounts import activity, logins
from game.realtime import workers
from game.realtime.table_socket import LOGIN_ENDED, TABLE_GONE, TableSocket
from game.services import presence, tables
from game.table.refusals import Refusal


async def beat() -> None:
    sockets = list(TableSocket.open_sockets)
    if not sockets:
        return
    ended = await workers.run(logins.ended, {socket.login for socket in sockets})
    by_table = defaultdict(list)
    for socket in sockets:
        if socket.login in ended:
            await socket.hang_up(LOGIN_ENDED)
        else:
            by_table[socket.table_id].append(socket)

    visits = {(s.table_id, s.login.player_id) for group in by_table.values() for s in group}
    await workers.run(activity.note, {player_id for _, player_id in visits})
    vitals = await workers.run(presence.renew, visits)
    for table_id, group in by_table.items():
        if table_id in vitals:
            await _beat_table(table_id, group, vitals[table_id])
        else:
            for socket in group:
                await socket.hang_up(TABLE_GONE)


async def _beat_table(table_id: int, sockets: list[TableSocket], vitals: presence.Vitals) -> None:
    if any(socket.version < vitals.version for socket in sockets):
        # A table that has just gone is noticed at the next beat.
        with suppress(Refusal):
            news = await workers.run(tables.look, table_id)
            for socket in sockets:
                await socket.catch_up(news)
    for socket in sockets:
        if socket in TableSocket.open_sockets:
            await socket.send_json("heartbeat", version=socket.version, idle=vitals.idle)
