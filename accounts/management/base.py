"""What the commands that use the database share."""

import fcntl
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor


class HallCommand(BaseCommand):
    """Sets up an empty database by itself, and refuses one that another release left."""

    upgrades_database = False

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            self._prepare_database()
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}") from error
        return super().execute(*args, **options)

    def _prepare_database(self) -> None:
        # Commands started together on an empty database must not both create its tables.
        with (settings.DATA_DIR / "migrate.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            executor = MigrationExecutor(connection)
            if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
                return
            if executor.loader.applied_migrations and not self.upgrades_database:
                raise CommandError(
                    "The database is from an older release. Run `serve` or `migrate` first."
                )
            call_command("migrate", verbosity=0, interactive=False)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """Return an argparse type for whole numbers from `low` to `high`."""

    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise ArgumentTypeError(f"{text!r} is not a whole number") from None
        if not low <= number <= high:
            raise ArgumentTypeError(f"must be from {low:,} to {high:,}, not {number:,}")
        return number

    return parse
