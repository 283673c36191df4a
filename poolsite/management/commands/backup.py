import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from poolsite.ops.backups import BackupError, connect_without_pool, site


class Command(BaseCommand):
    help = (
        "Write the database and the secret key to one file, as of one moment. "
        "Safe on a running site, and before an upgrade's migrations."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="for example poolsite.zip")
        parser.add_argument("--replace", action="store_true", help="overwrite an existing file")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if file.exists() and not replace:
            raise CommandError(f"{file} exists. Choose another name, or add --replace.")
        connect_without_pool()
        try:
            site.back_up(file)
        except (DatabaseError, sqlite3.Error) as error:
            raise CommandError(f"The database cannot be used: {error}") from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        except BackupError as error:
            raise CommandError(str(error)) from error
        self.stdout.write(f"Wrote {file} ({file.stat().st_size:,} bytes). Keep it private.")
