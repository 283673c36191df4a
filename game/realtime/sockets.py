"""What the site's sockets share."""

from contextlib import suppress
from typing import Any, ClassVar

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from game.services.news import encode


class Socket(AsyncWebsocketConsumer):
    # Each kind of socket has its own set: those that this process has open.
    open_sockets: ClassVar[set[Any]]
    has_hung_up = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Not in disconnect(), which an exception skips.
            self.has_hung_up = True
            self.open_sockets.discard(self)
            await self.depart()

    async def dispatch(self, message: Any) -> None:
        # The stock dispatch waits on Channels' one shared thread for every message.
        await getattr(self, get_handler_name(message))(message)

    async def depart(self) -> None:
        """Let go of whatever joining took."""

    async def send(  # type: ignore[override]
        self, text_data: str | None = None, bytes_data: bytes | None = None, close: Any = False
    ) -> None:
        # A peer that is just leaving must not cut short a round that serves all the sockets.
        with suppress(Disconnected):
            await super().send(text_data, bytes_data, close)

    async def send_json(self, kind: str, /, **fields: Any) -> None:
        await self.send(encode({"type": kind, **fields}))

    async def hang_up(self, code: int) -> None:
        self.has_hung_up = True
        self.open_sockets.discard(self)
        await self.close(code)
