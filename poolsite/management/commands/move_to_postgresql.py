from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from poolsite.ops.backups import connect_without_pool
from poolsite.ops.backups.moving import MoveError
from poolsite.ops.backups.moving.move import move
from poolsite.server import locks


class Command(BaseCommand):
    help = (
        "Copy the site from SQLite into the empty PostgreSQL database that DATABASE_URL names, "
        "all or nothing. Stop the server first. The SQLite file is only read."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--from",
            dest="file",
            type=Path,
            default=settings.DATA_DIR / "poolsite.sqlite3",
            help="the SQLite file; by default the one in the data folder",
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to move into.")
        connect_without_pool()
        try:
            with locks.alone(), locks.alone_with_sqlite(file):
                total = move(file, self._say)
        except MoveError as error:
            raise CommandError(f"Nothing was moved. {error}") from error
        except (DatabaseError, psycopg.Error) as error:
            raise CommandError(f"PostgreSQL cannot be used: {error}") from error
        self._say(f"Moved {total:,} rows, and both sides agree. Serve with this DATABASE_URL.")

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
