"""The channel layer of several processes: each delivers to its own sockets, and tells the rest.

Nobody waits for Redis. While it is away messages for the rest are dropped, and heartbeats make
good the loss. The stock Redis layers would fail or hang every socket that opened meanwhile.
"""

import asyncio
import logging
import secrets
from collections import deque
from contextlib import suppress
from typing import Any

import msgpack
from channels.exceptions import ChannelFull
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from poolsite.server.local_layer import LocalChannelLayer

logger = logging.getLogger(__name__)

TIMEOUT_S = 5.0  # Seconds, for any answer from Redis.
RETRY_AFTER = 0.5
MOST_UNSENT = 10_000

Message = dict[str, Any]


class RelayChannelLayer(LocalChannelLayer):
    def __init__(self, url: str, prefix: str) -> None:
        super().__init__()
        self.url, self.prefix = url, prefix
        self.process = secrets.token_hex(8)
        self._unsent: deque[tuple[str, bytes]] = deque(maxlen=MOST_UNSENT)
        self._changed_groups: set[str] = set()
        self._has_work = asyncio.Event()
        self._is_lost = False
        self._task: asyncio.Task[None] | None = None

    async def new_channel(self, prefix: str = "specific.") -> str:
        return f"{self.process}!{secrets.token_hex(8)}"

    async def send(self, channel: str, message: Message) -> None:
        if (process := channel.partition("!")[0]) == self.process:
            with suppress(ChannelFull):
                await super().send(channel, message)
        else:
            self._publish(process, channel, message)

    async def group_send(self, group: str, message: Message) -> None:
        await super().group_send(group, message)
        self._publish(group, group, message)

    async def group_add(self, group: str, channel: str) -> None:
        if not self.groups.get(group):
            self._changed_groups.add(group)
            self._wake()
        await super().group_add(group, channel)

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if not self.groups.get(group):
            self._changed_groups.add(group)
            self._wake()

    def _publish(self, topic: str, to: str, message: Message) -> None:
        self._unsent.append((topic, self.process.encode() + msgpack.packb([to, message])))
        self._wake()

    def _wake(self) -> None:
        self._task = self._task or asyncio.create_task(self._stay_connected())
        self._has_work.set()

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._converse()
            except Exception as error:
                if not self._is_lost:
                    cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
                    logger.error("Redis is unavailable", extra={"cause": repr(cause)})
                self._is_lost = True
            await asyncio.sleep(RETRY_AFTER)
            # A late message would only be followed by a later one.
            self._unsent.clear()

    async def _converse(self) -> None:
        redis = Redis.from_url(self.url, socket_connect_timeout=TIMEOUT_S, socket_timeout=TIMEOUT_S)
        async with redis, redis.pubsub() as feed:
            self._changed_groups.clear()
            await feed.subscribe(*(self.prefix + topic for topic in (self.process, *self.groups)))
            async with asyncio.TaskGroup() as both:
                both.create_task(self._speak(redis, feed))
                both.create_task(self._listen(feed))

    async def _speak(self, redis: Redis, feed: PubSub) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            while self._changed_groups:
                group = self._changed_groups.pop()
                change = feed.subscribe if self.groups.get(group) else feed.unsubscribe
                await change(self.prefix + group)
            batch = redis.pipeline(transaction=False)
            while self._unsent:
                topic, packed = self._unsent.popleft()
                batch.publish(self.prefix + topic, packed)
            await batch.execute()

    async def _listen(self, feed: PubSub) -> None:
        own = self.process.encode()
        # A server hears its own reports to its peers, so silence means a dead connection.
        while heard := await feed.get_message(timeout=TIMEOUT_S):
            if self._is_lost:
                self._is_lost = False
                logger.warning("Redis is back")
            if heard["type"] == "message" and not heard["data"].startswith(own):
                to, message = msgpack.unpackb(heard["data"][len(own) :], strict_map_key=False)
                await (self.send if "!" in to else super().group_send)(to, message)
        raise TimeoutError(f"Nothing was heard for {TIMEOUT_S:.0f} seconds")
