"""The jobs that every server process repeats for as long as it runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import Any

from django.conf import settings

from game.analysis import jobs as analysis_jobs
from game.computer import jobs as computer_jobs
from game.jobs import clock, job_queue, load_shedding, peers
from game.jobs import threads as game_threads
from game.lobby import consumers as lobby_consumers
from game.play import jobs as play_jobs
from game.play.consumers import heartbeat
from game.play.services import broadcast
from poolsite.server import tuning

logger = logging.getLogger(__name__)

RETRY_AFTER = 0.5

_tasks: list[asyncio.Task[None]] = []  # The loop keeps only weak references to its tasks.


def start() -> None:
    """Call from within the server's event loop."""
    broadcast.attach()
    load_shedding.watch()
    # A queue of commands must neither look like an outage nor hold up a deadline.
    own_threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="clock")
    errand_threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="errand")
    rounds: dict[str, tuple[float, Callable[[], Awaitable[object]]]] = {
        "pulse": (0.5, partial(game_threads.run, clock.keep_going, threads=own_threads)),
        "sweep": (0.5, partial(game_threads.run, play_jobs.sweep, threads=own_threads)),
        "computer": (0.3, partial(_run_errands, computer_jobs.Turns(), errand_threads)),
        "analysis": (0.5, partial(_run_errands, analysis_jobs.Reviews(), errand_threads)),
        "lobby": (1.0, lobby_consumers.refresh),
        "heartbeat": (heartbeat.SLOT / 2, heartbeat.beat),
        "collection": (tuning.YOUNG_PERIOD, tuning.collect),
    }
    if settings.REDIS_URL:
        rounds["peers"] = (peers.PERIOD, peers.Peers().report)
    _tasks.extend(asyncio.create_task(_repeat(name, *every)) for name, every in rounds.items())


async def _run_errands(runner: job_queue.Runner[Any], threads: Executor) -> None:
    """Look in often for as long as there is work, since the computer's timing shows."""
    while await game_threads.run(runner.do_rounds, threads=threads):
        await asyncio.sleep(0.1)


async def _repeat(name: str, period: float, job: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await job()
        except Exception:
            logger.exception("The %s failed, and will be tried again", name)
            await asyncio.sleep(max(period, RETRY_AFTER))
        else:
            await asyncio.sleep(period)
