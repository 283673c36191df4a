"""Threads for database work. Channels' default is one thread, shared by every socket."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections, connection

T = TypeVar("T")

_commands = ThreadPoolExecutor(max_workers=4, thread_name_prefix="table")


async def run(job: Callable[..., T], *args: Any, threads: Executor = _commands) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, _with_database, job, args)


def _with_database(job: Callable[..., T], args: tuple[Any, ...]) -> T:
    try:
        return job(*args)
    finally:
        # A pooled connection goes back. SQLite's stays open: reopening costs more than most jobs.
        if connection.vendor != "sqlite" or connection.errors_occurred:
            close_old_connections()
