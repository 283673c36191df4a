"""Threads for database work. Channels' default is one thread, shared by every socket."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import nullcontext
from typing import Any, TypeVar

from django.db import Error, close_old_connections, connection

from game.jobs import clock
from poolsite.common import outages

logger = logging.getLogger(__name__)

T = TypeVar("T")

_commands = ThreadPoolExecutor(max_workers=4, thread_name_prefix="table")


async def run(job: Callable[..., T], *args: Any, threads: Executor = _commands) -> T:
    """Do a job. If the database is down or full, that is a Refusal.

    Players wait for the default threads, so a delay there holds the clock.
    """
    with clock.current.latency.measure() if threads is _commands else nullcontext():
        return await asyncio.get_running_loop().run_in_executor(threads, _with_database, job, args)


def _with_database(job: Callable[..., T], args: tuple[Any, ...]) -> T:
    # Only the tick keeps trying, or a queue would build up behind jobs that wait in vain.
    if clock.is_stopped() and job != clock.current.keep_going:
        raise outages.refusal()
    try:
        return job(*args)
    except Error as error:
        if not outages.is_outage(error):
            raise
        logger.exception("A job could not use the database")
        # The tick is a small write, which may get through when a shot does not.
        clock.hold()
        raise outages.refusal() from error
    finally:
        # A pooled connection goes back. SQLite's stays open: reopening costs more than most jobs.
        if connection.vendor != "sqlite" or connection.errors_occurred:
            close_old_connections()
