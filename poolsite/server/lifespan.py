"""The ASGI lifespan protocol, by which a server other than daphne starts the periodic tasks."""

from typing import Any

from game.jobs import periodic, worker_pool


async def application(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    periodic.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    periodic.stop()
    worker_pool.dismiss()
    await send({"type": "lifespan.shutdown.complete"})
