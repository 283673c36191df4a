"""What the commands that use the database share."""

import fcntl
import os
import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

_SETTING_UP_LOCK = 0x9A22  # Any number that no other advisory lock uses.
_WHOLE_NUMBER = re.compile(r"[+-]?([0-9]{1,18}|[0-9]{1,3}([ ,][0-9]{3}){1,5})")  # 1000 or 1,000


class SiteCommand(BaseCommand):
    """Sets up an empty database by itself, and refuses one that another release left."""

    upgrades_database = False
    requires_system_checks = ()  # They import the whole site, which doubles the start-up time.

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            self._prepare_database()
        except DatabaseError as error:
            raise CommandError(f"The database cannot be used: {error}") from error
        try:
            return super().execute(*args, **options)
        except ValidationError as error:
            raise CommandError(_explain(error)) from error
        except UnicodeEncodeError as error:
            raise CommandError("An argument is not valid UTF-8 text.") from error

    def _prepare_database(self) -> None:
        with setting_up():
            executor = MigrationExecutor(connection)
            if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
                return
            if executor.loader.applied_migrations and not self.upgrades_database:
                raise CommandError(
                    "The database is from an older release. Run `serve` or `migrate` first."
                )
            call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def setting_up() -> Iterator[None]:
    """Take turns, so that commands started together on an empty database do not both fill it."""
    if connection.vendor == "sqlite":
        with _open_to_lock(
            Path(connection.settings_dict["NAME"]).with_name("migrate.lock")
        ) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_SETTING_UP_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_SETTING_UP_LOCK])


def _open_to_lock(path: Path) -> IO[bytes]:
    """Only for reading, since root may have made it."""
    try:
        return os.fdopen(os.open(path, os.O_RDONLY | os.O_CREAT, 0o644), "rb")
    except OSError as error:
        raise CommandError(f"The database cannot be used: {error}") from error


def _explain(error: ValidationError) -> str:
    faults = (
        error.message_dict if hasattr(error, "error_dict") else {NON_FIELD_ERRORS: error.messages}
    )
    return " ".join(
        message if field == NON_FIELD_ERRORS else f"--{field.replace('_', '-')}: {message}"
        for field, messages in faults.items()
        for message in messages
    )


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """Return an argparse type for whole numbers from `low` to `high`."""

    def parse(text: str) -> int:
        if not _WHOLE_NUMBER.fullmatch(text.strip()):
            raise ArgumentTypeError(f"{text!r} is not a whole number")
        number = int(re.sub("[ ,]", "", text))
        if not low <= number <= high:
            raise ArgumentTypeError(f"must be from {low:,} to {high:,}, not {number:,}")
        return number

    return parse
