"""The channel layer of a single process."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from channels.layers import InMemoryChannelLayer


class LocalChannelLayer(InMemoryChannelLayer):
    """The stock layer scans every channel on each send and receive, and copies each message."""

    _cleaned_at = 0.0

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """All the group are handed the same object, so none may change it."""
        expires_at = time.time() + self.expiry
        for channel in self.groups.get(group, ()):
            if channel not in self.channels:
                self.channels[channel] = asyncio.Queue(self.capacity)
            with suppress(asyncio.QueueFull):
                self.channels[channel].put_nowait((expires_at, message))

    def _clean_expired(self) -> None:
        if (now := time.monotonic()) - self._cleaned_at >= 10:
            self._cleaned_at = now
            super()._clean_expired()  # type: ignore[misc]
