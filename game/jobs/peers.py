"""What the processes of one site tell each other: that they live, and whose calls they counted."""

import asyncio
import time

from channels.layers import get_channel_layer

from game.jobs import clock
from poolsite.common import rate_limits

PERIOD = 0.5
SILENCE = 1.5  # After this many seconds a process counts as lost.
# A process may hang, or be without the database while the rest have it. Its pages move by then.
MOVING_OVER = 10.0
GROUP = "peers"


class Peers:
    def __init__(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self._layer = layer
        self._name = ""
        self._heard_at: dict[str, float] = {}
        self._level_at: dict[str, float] = {}  # When each was last no worse off than this one.
        self._listener: asyncio.Task[None] | None = None

    async def report(self) -> None:
        if self._listener is None:
            self._name = await self._layer.new_channel()
            self._listener = asyncio.create_task(self._listen())
        # Every time, since a membership lapses.
        await self._layer.group_add(GROUP, self._name)
        own = {
            "from": self._name,
            "spent": rate_limits.take_spending(),
            "is_stopped": clock.is_stopped(),
        }
        await self._layer.group_send(GROUP, own)
        for peer, heard_at in list(self._heard_at.items()):
            silence = time.monotonic() - heard_at
            if silence > SILENCE:
                # Its players are reconnecting, or can no longer hear their opponents at once.
                clock.hold()
            if silence > MOVING_OVER:
                del self._heard_at[peer], self._level_at[peer]

    async def _listen(self) -> None:
        while True:
            report = await self._layer.receive(self._name)
            if (peer := report["from"]) == self._name:
                continue
            self._heard_at[peer] = now = time.monotonic()
            rate_limits.add_spending(report["spent"])
            if clock.is_stopped() or not report["is_stopped"]:
                self._level_at[peer] = now
            elif now - self._level_at.setdefault(peer, now) < MOVING_OVER:
                clock.hold()
