"""Broadcasting a change to a table's sockets. The next heartbeat makes up for a lost message."""

import asyncio
import logging
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

from game.play.services.snapshots import Snapshot

logger = logging.getLogger(__name__)

NUDGE = {"type": "company.changed"}

_loop: asyncio.AbstractEventLoop | None = None


def group_name(table_id: int) -> str:
    return f"table.{table_id}"


def attach() -> None:
    """Send through the running event loop, the only place from which the layer is safe to use."""
    global _loop
    _loop = asyncio.get_running_loop()


def announce(snapshot: Snapshot) -> None:
    post(snapshot.table_id, {"type": "table.changed", "snapshot": snapshot.as_message()})


def nudge(table_id: int) -> None:
    """Once the transaction commits, have a table's sockets read its spectators and chat again."""
    transaction.on_commit(lambda: post(table_id, NUDGE), robust=True)


def aim_message(aim: dict[str, Any], sender: str | None = None) -> dict[str, Any]:
    return {"type": "table.aim", "sender": sender, "aim": aim}


def post(table_id: int, message: dict[str, Any]) -> None:
    """Send from any thread, without waiting. A process that is no server sends nothing."""
    loop = _loop
    if loop is not None and loop.is_running():
        asyncio.run_coroutine_threadsafe(send(table_id, message), loop)


async def send(table_id: int, message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer is not None
    try:
        await layer.group_send(group_name(table_id), message)
    except Exception:
        logger.exception("Could not broadcast to table %s", table_id)
