"""The live list of tables. Each process reads a page once a beat, however many are watching it."""

from collections import defaultdict
from typing import Any, ClassVar

from django.core.exceptions import TooManyFieldsSent
from django.http import QueryDict

from game.realtime import handshake, workers
from game.realtime.sockets import UNAVAILABLE, Socket
from game.services import lobby
from game.table.refusals import Code, Refusal


class LobbySocket(Socket):
    open_sockets: ClassVar[set["LobbySocket"]] = set()

    listing: tuple[int, str | None] = (1, None)  # The page's number, and the game.
    shown: list[dict[str, Any]] | None = None

    async def connect(self) -> None:
        headers = handshake.headers_of(self.scope)
        try:
            asked = lobby.asked_for(QueryDict(self.scope["query_string"]))
        except (Refusal, TooManyFieldsSent):
            asked = None
        # A script sends no Origin. A page must be one of ours.
        if asked is None or ("origin" in headers and not handshake.is_own_origin(headers)):
            await self.close()
            return
        await self.accept()
        number, game = asked
        page = await workers.run(lobby.page, number, game)
        self.listing = (page.number, game)
        await self.show(list(page))
        self.open_sockets.add(self)

    async def show(self, tables: list[dict[str, Any]]) -> None:
        if tables != self.shown:
            self.shown = tables
            await self.send_json("lobby", results=tables)


async def refresh() -> None:
    by_page = defaultdict(list)
    for socket in LobbySocket.open_sockets:
        by_page[socket.listing].append(socket)
    for listing, sockets in by_page.items():
        try:
            tables = list(await workers.run(lobby.page, *listing))
        except Refusal as refusal:
            if refusal.code is not Code.UNAVAILABLE:
                raise
            # A quiet socket would pass for a live list in which nothing has changed.
            for socket in sockets:
                await socket.hang_up(UNAVAILABLE)
        else:
            for socket in sockets:
                await socket.show(tables)
