"""What the processes of one hall tell each other: that they live, and whose calls they counted."""

import asyncio
import time

from channels.layers import get_channel_layer

from game.services import clock, pace

PERIOD = 0.5
SILENCE = 1.5  # After this many seconds a process counts as lost.
_GROUP = "peers"


class Peers:
    def __init__(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self._layer = layer
        self._name = ""
        self._heard_at: dict[str, float] = {}
        self._listener: asyncio.Task[None] | None = None

    async def report(self) -> None:
        if self._listener is None:
            self._name = await self._layer.new_channel()
            self._listener = asyncio.create_task(self._listen())
        # Every time, since a membership lapses.
        await self._layer.group_add(_GROUP, self._name)
        await self._layer.group_send(_GROUP, {"from": self._name, "spent": pace.take_spending()})
        for peer, heard_at in list(self._heard_at.items()):
            if time.monotonic() - heard_at > SILENCE:
                # Its players are reconnecting, or can no longer hear their opponents at once.
                clock.hold()
                del self._heard_at[peer]

    async def _listen(self) -> None:
        while True:
            report = await self._layer.receive(self._name)
            if report["from"] != self._name:
                self._heard_at[report["from"]] = time.monotonic()
                pace.add_spending(report["spent"])
