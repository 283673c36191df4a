"""One beat for all of a process's table sockets, in a fixed number of queries.

It renews their leases, closes those whose login, table or admission is gone, and brings up to date
any that a broadcast missed, as all do when a command-line process changes a table.
"""

from collections import defaultdict
from contextlib import suppress

from accounts import activity, logins
from game.realtime import workers
from game.realtime.company_socket import refresh
from game.realtime.table_socket import LOGIN_ENDED, TableSocket
from game.services import presence, tables
from game.services.company import calls, watching
from game.table.refusals import Refusal


async def beat() -> None:
    sockets = [*TableSocket.open_sockets, *TableSocket.outside]
    if not sockets:
        return
    ended = await workers.run(logins.ended, {socket.login for socket in sockets})
    for socket in sockets:
        if socket.login in ended and not socket.has_hung_up:
            await socket.hang_up(LOGIN_ENDED)

    inside = list(TableSocket.open_sockets)
    waiting = [s for s in TableSocket.outside if s.request_id and not s.has_hung_up]
    visits = {socket.visit for socket in inside}
    await workers.run(activity.note, {player_id for _, player_id in visits})
    vitals = await workers.run(presence.renew, visits)
    if channels := [socket.channel_name for socket in inside if socket.peer]:
        await workers.run(calls.renew, channels)
    if waiting:
        await workers.run(watching.keep_waiting, [socket.request_id for socket in waiting])
    await refresh(sockets)

    for socket in waiting:
        if socket.request_id and not (socket.has_hung_up or socket.is_inside):
            await socket.send_json("waiting")
    by_table = defaultdict(list)
    for socket in inside:
        by_table[socket.table_id].append(socket)
    for table_id, its_vitals in vitals.items():
        await _beat_table(table_id, by_table[table_id], its_vitals)


async def _beat_table(table_id: int, sockets: list[TableSocket], vitals: presence.Vitals) -> None:
    if any(socket.version < vitals.version for socket in sockets):
        # A table that has just gone is noticed at the next beat.
        with suppress(Refusal):
            news = await workers.run(tables.look, table_id)
            for socket in sockets:
                await socket.catch_up(news)
    for socket in sockets:
        if socket.is_inside:
            await socket.send_json("heartbeat", version=socket.version, idle=vitals.idle)
