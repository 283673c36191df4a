"""Processes for searches, so that thinking holds neither a table's lock nor the server's GIL.

A worker imports this module but never sets Django up, so nothing here may import a model.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from game.table.refusals import Code, Refusal

WORKERS = max(1, (os.cpu_count() or 1) // 2)
MAX_WAITING = 32 * WORKERS
NICENESS = 5

T = TypeVar("T")

_pool: ProcessPoolExecutor | None = None
_waiting: set[Hashable] = set()
_lock = threading.Lock()


def think(asker: Hashable, search: Callable[..., T], *args: Any) -> Future[T]:
    """Queue a search. Each asker has one at a time, so nobody can crowd the others out."""
    answer: Future[T] = Future()
    answer.set_running_or_notify_cancel()
    with _lock:
        if asker in _waiting:
            raise Refusal(Code.RATE_LIMITED, "Wait for the last answer before asking again.")
        if len(_waiting) >= MAX_WAITING:
            raise _busy()
        job = _submit(search, args)
        _waiting.add(asker)

    def finish(done: Future[T]) -> None:
        # Before the answer is seen, so that the asker may ask again at once.
        with _lock:
            _waiting.remove(asker)
        if error := done.exception():
            answer.set_exception(_busy() if isinstance(error, BrokenProcessPool) else error)
        else:
            answer.set_result(done.result())

    job.add_done_callback(finish)
    return answer


def dismiss() -> None:
    if _pool is not None:
        _pool.shutdown()


def _submit(search: Callable[..., T], args: tuple[Any, ...]) -> Future[T]:
    global _pool
    if _pool is not None:
        with suppress(BrokenProcessPool):
            return _pool.submit(search, *args)
    # Forking would copy the server's threads' locks, and its sockets.
    _pool = ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _settle_in)
    return _pool.submit(search, *args)


def _busy() -> Refusal:
    return Refusal(Code.RATE_LIMITED, "The server is too busy to work that out just now.")


def _settle_in() -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_server, daemon=True).start()


def _leave_with_server() -> None:
    """A server that is killed cannot dismiss its workers."""
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
