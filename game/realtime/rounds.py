"""The jobs that every server process repeats for as long as it runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from game.realtime import heartbeat, lobby_socket, workers
from game.services import analyses, broadcast, clock, computer, sweep

logger = logging.getLogger(__name__)

_tasks: list[asyncio.Task[None]] = []  # The loop keeps only weak references to its tasks.


def start() -> None:
    """Call from within the server's event loop."""
    broadcast.attach()
    # A queue of commands must neither look like an outage nor hold up a deadline.
    own_threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="clock")
    errand_threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="errand")
    turns, reviews = computer.Turns(), analyses.Reviews()
    rounds: dict[str, tuple[float, Callable[[], Awaitable[object]]]] = {
        "pulse": (0.5, partial(workers.run, clock.pulse, threads=own_threads)),
        "sweep": (0.5, partial(workers.run, sweep.sweep, threads=own_threads)),
        "computer": (0.1, partial(workers.run, turns.do_rounds, threads=errand_threads)),
        "analysis": (0.1, partial(workers.run, reviews.do_rounds, threads=errand_threads)),
        "lobby": (1.0, lobby_socket.refresh),
        "heartbeat": (2.0, heartbeat.beat),
    }
    _tasks.extend(asyncio.create_task(_repeat(name, *every)) for name, every in rounds.items())


async def _repeat(name: str, period: float, job: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await job()
        except Exception:
            logger.exception("The %s failed, and will be tried again", name)
        await asyncio.sleep(period)
