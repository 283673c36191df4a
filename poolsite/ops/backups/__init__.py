"""Copies of a whole site: its database and its secret key."""

from pathlib import Path

from django.db import connection
from django.utils import timezone


class BackupError(Exception):
    pass


def connect_without_pool() -> None:
    """A pool would wait for a database that refuses us, and then not say why."""
    connection.settings_dict["OPTIONS"].pop("pool", None)


def name_for_replaced(path: Path) -> Path:
    """Return where to keep a file that a restore replaces."""
    return Path(f"{path}.replaced-{timezone.now():%Y%m%d-%H%M%S-%f}")
