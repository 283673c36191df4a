"""Keeping servers and a restore apart. The lock goes with its process, however that ends."""

import fcntl
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.conf import settings
from django.core.management import CommandError


def as_server() -> AbstractContextManager[None]:
    return _hold(
        fcntl.LOCK_SH, "The site is being restored or moved. Start the server when that is done."
    )


def alone() -> AbstractContextManager[None]:
    return _hold(fcntl.LOCK_EX, "The server is running. Stop it first.")


@contextmanager
def _hold(mode: int, otherwise: str) -> Iterator[None]:
    with (settings.DATA_DIR / "serve.lock").open("w") as lock:
        try:
            fcntl.flock(lock, mode | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError(otherwise) from None
        yield
