"""The load test's baseline: a stock consumer with one transaction and broadcast a message."""

import json
from typing import Any

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import transaction

django.setup()

from game.play.models import Table  # noqa: E402

_BROADCAST = json.dumps({"filling": "x" * 4096})


@database_sync_to_async
def _record(table_id: int) -> None:
    with transaction.atomic():
        table = Table.objects.select_for_update().get(pk=table_id)
        table.version += 1
        table.save(update_fields=["version"])
        table.log.create(version=table.version, events=[])


class BaselineConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.table_id = int(self.scope["path"].strip("/").rpartition("/")[2])
        await self.channel_layer.group_add(f"baseline.{self.table_id}", self.channel_name)
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await _record(self.table_id)
        message = {"type": "relay", "text": _BROADCAST}
        await self.channel_layer.group_send(f"baseline.{self.table_id}", message)

    async def relay(self, message: dict[str, Any]) -> None:
        await self.send(message["text"])


application = BaselineConsumer.as_asgi()
