"""Waiting for the worker pool in a request's own thread."""

from concurrent.futures import Future
from typing import TypeVar

from django.db import connection

T = TypeVar("T")


def for_answer(answer: Future[T]) -> T:
    """A queue holds more askers than the pool has connections, so none may keep one meanwhile."""
    if not connection.in_atomic_block:
        connection.close()
    return answer.result()
