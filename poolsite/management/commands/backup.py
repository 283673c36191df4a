from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection

from poolsite.backups import BackupError, archive


class Command(BaseCommand):
    help = (
        "Write the database and the secret key to one file, as of one moment. "
        "Safe on a running site, and before an upgrade's migrations."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="for example poolsite.zip")
        parser.add_argument("--replace", action="store_true", help="overwrite an existing file")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if file.exists() and not replace:
            raise CommandError(f"{file} exists. Choose another name, or add --replace.")
        try:
            if not connection.introspection.table_names():
                raise BackupError(f"There is no site to back up in {settings.DATA_DIR}.")
            archive.write(file)
        except DatabaseError as error:
            raise CommandError(f"The database cannot be used: {error}") from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        except BackupError as error:
            raise CommandError(str(error)) from error
        self.stdout.write(f"Wrote {file} ({file.stat().st_size:,} bytes). Keep it private.")
