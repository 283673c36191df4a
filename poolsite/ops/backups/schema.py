"""Recognising a database as Poolsite's, and migrating one that comes from a backup."""

from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from poolsite.ops.backups import BackupError

LATER_RELEASE = "That backup is from a later release. Upgrade Poolsite first."
_FOREIGN = "The database in the backup is not Poolsite's."
_IN_EVERY_RELEASE = {(app, "0001_initial") for app in ("accounts", "game", "league")}
_OWN_TABLES = {"accounts_player", "game_table", "game_match"}


def is_foreign() -> bool:
    """Return whether the database has tables, but none of the main ones."""
    tables = connection.introspection.table_names()
    return bool(tables) and _OWN_TABLES.isdisjoint(tables)


def check_history(applied: set[tuple[str, str]]) -> None:
    if not applied >= _IN_EVERY_RELEASE:
        raise BackupError(_FOREIGN)
    if applied - set(MigrationLoader(None).disk_migrations):
        raise BackupError(LATER_RELEASE)


def upgrade() -> None:
    """Migrate the backup's database, and check that it then has all that this release needs."""
    if is_foreign():
        raise BackupError(_FOREIGN)
    check_history(set(MigrationRecorder(connection).applied_migrations()))
    try:
        executor = MigrationExecutor(connection, _between_migrations)
        executor.migrate(executor.loader.graph.leaf_nodes())
        # Only the command adds the permissions of new models.
        call_command("migrate", verbosity=0, interactive=False)
    except Exception as error:  # A migration may raise anything over data that it did not expect.
        raise BackupError(
            f"The database in the backup cannot be upgraded: {type(error).__name__}: {error}"
        ) from error
    _check_columns()


def _between_migrations(stage: str, *details: object) -> None:
    """PostgreSQL runs them in one transaction, and alters no table that has checks outstanding."""
    if stage == "apply_success" and connection.in_atomic_block:
        connection.check_constraints()


def _check_columns() -> None:
    tables = connection.introspection.table_names()
    for model in apps.get_models(include_auto_created=True):
        if not model._meta.managed or model._meta.proxy:
            continue
        if (table := model._meta.db_table) not in tables:
            raise BackupError(f"The database in the backup is damaged: it lacks {table}.")
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)} LIMIT 0")
            found = {column[0] for column in cursor.description}
        for field in model._meta.local_concrete_fields:
            if field.column not in found:
                raise BackupError(
                    f"The database in the backup is damaged: it lacks {table}.{field.column}."
                )
