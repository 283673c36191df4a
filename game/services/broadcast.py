"""Telling a table's sockets of a change. A lost message is made good by the next heartbeat."""

import asyncio
import logging
from typing import Any

from channels.layers import get_channel_layer

from game.services.news import News

logger = logging.getLogger(__name__)

_loop: asyncio.AbstractEventLoop | None = None


def group_name(table_id: int) -> str:
    return f"table.{table_id}"


def attach() -> None:
    """Send through the running event loop, the only place from which the layer is safe to use."""
    global _loop
    _loop = asyncio.get_running_loop()


def announce(news: News) -> None:
    """Send from any thread, without waiting. A process that is no server sends nothing."""
    loop = _loop
    if loop is not None and loop.is_running():
        message = {"type": "table.changed", "news": news.as_message()}
        asyncio.run_coroutine_threadsafe(send(news.table_id, message), loop)


async def send(table_id: int, message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        await layer.group_send(group_name(table_id), message)
    except Exception:
        logger.exception("Could not broadcast to table %s", table_id)
