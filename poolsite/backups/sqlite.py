"""Copying a SQLite database."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection
from django.utils import timezone

from poolsite import places
from poolsite.backups import BackupError


def dump(target: Path) -> None:
    """Copy the database as of one moment. In WAL mode this holds up no writer."""
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)


def load(source: Path) -> None:
    """Put `source` in the database's place, and keep what was there beside it."""
    try:
        with closing(sqlite3.connect(source)) as copy:
            [verdict] = copy.execute("PRAGMA integrity_check(1)").fetchone()
            copy.execute("SELECT count(*) FROM django_migrations")
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise BackupError(f"The database in the backup is damaged: {verdict}.")

    connection.close()
    live = Path(connection.settings_dict["NAME"])
    incoming = shutil.copyfile(source, places.private_file(Path(f"{live}.incoming")))
    kept = f"{live}.replaced-{timezone.now():%Y%m%d-%H%M%S-%f}"
    # The write-ahead log belongs to the old database, and would corrupt the new one.
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{live}{suffix}")).exists() and part.stat().st_size:
            part.rename(f"{kept}{suffix}")
        part.unlink(missing_ok=True)
    incoming.rename(live)
