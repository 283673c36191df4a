"""The base consumer of the site's WebSockets."""

from collections.abc import Hashable
from contextlib import ExitStack, suppress
from typing import Any, ClassVar

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from game.play.consumers import quotas
from game.play.services.snapshots import encode
from poolsite.common import metrics
from poolsite.common.errors import Code, Refusal

TOO_MANY_SOCKETS = 4409
FLOODING = 4429
UNAVAILABLE = 4503


class Socket(AsyncWebsocketConsumer):
    # Each kind of socket has its own set: those that this process has open.
    open_sockets: ClassVar[set[Any]]
    has_hung_up = False
    is_accepted = False

    quota: quotas.Quota  # Once it is accepted.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        with ExitStack() as self._holdings:
            try:
                await super().__call__(scope, receive, send)
            finally:
                # Not in disconnect(), which an exception skips.
                self.has_hung_up = True
                self.open_sockets.discard(self)
                with suppress(Refusal):  # With the database away, what it held lapses instead.
                    await self.depart()

    async def dispatch(self, message: Any) -> None:
        # The stock dispatch waits on Channels' one shared thread for every message.
        try:
            await getattr(self, get_handler_name(message))(message)
        except Refusal as refusal:
            code = {Code.TOO_MANY: TOO_MANY_SOCKETS, Code.UNAVAILABLE: UNAVAILABLE}
            if refusal.code not in code:
                raise
            # A handshake that is turned down can give no reason.
            if not self.is_accepted:
                self.is_accepted = True
                await super().accept()
            await self.send_refusal(refusal)
            await self.hang_up(code[refusal.code])

    def holder(self) -> tuple[Hashable, int]:
        """Say against whom this socket counts, and how many they may hold."""
        return quotas.address_of(self.scope), quotas.SOCKETS_PER_ADDRESS

    async def accept(self, subprotocol: str | None = None, headers: Any = None) -> None:
        self.quota = self._holdings.enter_context(quotas.one_socket(*self.holder()))
        self.is_accepted = True
        await super().accept(subprotocol, headers)

    async def depart(self) -> None:
        """Let go of whatever joining took."""

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """By default a socket only listens."""
        if not self.has_hung_up:
            await self.count_rejected()

    async def send(  # type: ignore[override]
        self, text_data: str | None = None, bytes_data: bytes | None = None, close: Any = False
    ) -> None:
        # A peer that is just leaving must not cut short a round that serves all the sockets.
        with suppress(Disconnected):
            await super().send(text_data, bytes_data, close)

    async def send_json(self, kind: str, /, **fields: Any) -> None:
        await self.send(encode({"type": kind, **fields}))

    async def send_refusal(self, refusal: Refusal, command_id: str | int | None = None) -> None:
        metrics.REFUSALS.labels(refusal.code, "socket").inc()
        await self.send_json("refusal", **refusal.as_json(), command_id=command_id)

    async def count_rejected(self) -> None:
        """Count a message that was refused or dropped."""
        if not self.quota.rejections.take():
            await self.hang_up(FLOODING)

    async def hang_up(self, code: int) -> None:
        if code == FLOODING and not self.has_hung_up:
            metrics.SOCKETS_DROPPED.labels("flooding").inc()
        self.has_hung_up = True
        self.open_sockets.discard(self)
        await self.close(code)
