"""The SQLite database that is being moved. It is only ever read."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.db.utils import ConnectionHandler

from poolsite.ops.backups.moving import MoveError

SOURCE = "source"


def every_model() -> list[type[Model]]:
    """Return one model for each of the site's tables."""
    history: Any = MigrationRecorder.Migration
    found = [*apps.get_models(include_auto_created=True), history]
    stored = (model for model in found if model._meta.managed and not model._meta.proxy)
    return sorted(stored, key=lambda model: model._meta.db_table)


@contextmanager
def opened(path: Path) -> Iterator[None]:
    """Offer the file, as of one moment, under the alias `SOURCE`, and mind that it stays so."""
    if not path.is_file() or not path.stat().st_size:
        raise MoveError(f"There is no SQLite database at {path}. Name it with --from.")
    reading = {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{path.resolve().as_uri()}?mode=ro"}
    database = ConnectionHandler({DEFAULT_DB_ALIAS: {}, SOURCE: reading})[SOURCE]
    connections[SOURCE] = database
    with closing(database):
        try:
            database.cursor().execute("BEGIN DEFERRED")
            _check_release(path)
            _check_tables()
        except DatabaseError as error:
            raise MoveError(f"{path} cannot be read: {error}.") from error
        yield


def last_ids() -> dict[str, int]:
    """Return the highest id that each table has ever given out."""
    with connections[SOURCE].cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        return dict(cursor.fetchall())


def check_unchanged() -> None:
    """End the reading. Commands take no server's lock, so one may have written meanwhile."""
    with connections[SOURCE].cursor() as cursor:
        as_read = cursor.execute("PRAGMA data_version").fetchone()
        cursor.execute("ROLLBACK")
        if cursor.execute("PRAGMA data_version").fetchone() != as_read:
            raise MoveError("Something wrote to the SQLite database during the move. Stop it.")


def _check_release(path: Path) -> None:
    applied = set(MigrationRecorder(connections[SOURCE]).applied_migrations())
    known = set(MigrationLoader(None).disk_migrations)
    if not applied:
        raise MoveError(f"{path} is not a Poolsite database.")
    if later := applied - known:
        raise MoveError(
            f"{path} is from a later release: it has {'.'.join(min(later))}. "
            "Upgrade Poolsite first."
        )
    if missing := known - applied:
        raise MoveError(
            f"{path} is from an older release: it lacks {'.'.join(min(missing))}. "
            "Run `migrate` on it first, with DATABASE_URL as it was."
        )


def _check_tables() -> None:
    database = connections[SOURCE]
    known = {
        model._meta.db_table: {field.column for field in model._meta.local_concrete_fields}
        for model in every_model()
    }
    strangers = []
    with database.cursor() as cursor:
        for table in database.introspection.table_names(cursor):
            if table in known:
                columns = cursor.execute("SELECT name FROM pragma_table_info(%s)", [table])
                strangers += [f"{table}.{it}" for (it,) in columns if it not in known[table]]
            elif not table.startswith("sqlite_"):
                strangers.append(table)
    if strangers:
        raise MoveError(
            f"These are not Poolsite's, and would be left behind: {', '.join(strangers)}. "
            "Move a copy of the file without them."
        )
