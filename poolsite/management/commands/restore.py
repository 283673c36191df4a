from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from poolsite.ops.backups import BackupError, connect_without_pool, site
from poolsite.server import locks


class Command(BaseCommand):
    help = "Replace the site with a backup, upgraded to this release. Stop the server first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")
        parser.add_argument(
            "--replace", action="store_true", help="needed if this site already has a database"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        connect_without_pool()
        with locks.alone():
            if not replace and _has_data():
                raise CommandError("This site already has a database. Add --replace to replace it.")
            try:
                note = site.restore(file)
            except OSError as error:
                cause = f"{error.filename or file}: {error.strerror}"
                raise CommandError(f"Cannot restore. {cause}.") from error
            except DatabaseError as error:
                cause = " ".join(str(error).split())
                raise CommandError(f"Nothing was restored. The database says: {cause}") from error
            except BackupError as error:
                raise CommandError(f"Nothing was restored. {error}") from error
        if note:
            self.stdout.write(note)
        self.stdout.write(f"Restored {file}. Racks that were in play go on when the server starts.")


def _has_data() -> bool:
    try:
        return bool(connection.introspection.table_names())
    except DatabaseError:
        return True  # A damaged database may still be somebody's only copy.
