"""The move itself: one transaction, which commits only if both sides agree."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.core.management import call_command
from django.db import DatabaseError, IntegrityError, connection, transaction
from django.db.models import Max, Model

from poolsite.ops.backups.moving import MoveError, rows, source

MOST_FAULTS_NAMED = 20


def move(path: Path, say: Callable[[str], None]) -> int:
    """Fill the site's database from the SQLite file, and return the number of rows."""
    models = source.every_model()
    with source.opened(path), transaction.atomic():
        _check_target()
        say("Creating the tables.")
        _create_empty(models)
        with _foreign_keys_put_off():
            say("Copying.")
            _refuse("PostgreSQL cannot hold these", _each(models, rows.copy, say))
        _continue_ids(models)
        say("Comparing both sides, row by row.")
        _refuse("The two sides differ", _each(models, rows.differences, lambda line: None))
        total = sum(rows.count(model, source.SOURCE) for model in models)
        source.check_unchanged()
    return total


def _check_target() -> None:
    name = connection.settings_dict["NAME"]
    if tables := connection.introspection.table_names(include_views=True):
        raise MoveError(
            f"The PostgreSQL database {name} is not empty: it has {', '.join(tables[:3])}"
            f"{' and more' if tables[3:] else ''}. Create a new one, and run nothing on it first."
        )
    if (encoding := _ask("SHOW server_encoding")[0][0]) != "UTF8":
        raise MoveError(f"The PostgreSQL database {name} is in {encoding}. It must be in UTF8.")


def _create_empty(models: list[type[Model]]) -> None:
    _do("SET LOCAL statement_timeout = 0")
    _do("SET LOCAL extra_float_digits = 3")
    call_command("migrate", verbosity=0, interactive=False)
    # `migrate` adds permissions and content types, under ids that need not be the source's.
    _do("SET CONSTRAINTS ALL IMMEDIATE")
    _do(f"TRUNCATE {', '.join(map(_table, models))} RESTART IDENTITY")


@contextmanager
def _foreign_keys_put_off() -> Iterator[None]:
    """Tables refer to each other in circles, and deferred checks would queue in memory."""
    keys = _ask(
        "SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid) "
        "FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace"
    )
    for table, name, _ in keys:
        _do(f"ALTER TABLE {table} DROP CONSTRAINT {name}")
    yield
    for table, name, definition in keys:
        try:
            _do(f"ALTER TABLE {table} ADD CONSTRAINT {name} {definition}")
        except IntegrityError as error:
            detail = str(error).rpartition("DETAIL:")[2].strip()
            raise MoveError(f"{table} refers to a row that is missing. {detail}") from error


def _continue_ids(models: list[type[Model]]) -> None:
    given_out = source.last_ids()
    for model in models:
        _do(f"ANALYZE {_table(model)}")
        if (key := model._meta.auto_field) is None:
            continue
        highest = model._base_manager.aggregate(id=Max("pk"))["id"] or 0
        if last := max(highest, given_out.get(model._meta.db_table, 0)):
            _ask(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)", _table(model), key.column, last
            )


def _each(
    models: list[type[Model]],
    work: Callable[[type[Model]], Iterator[str]],
    say: Callable[[str], None],
) -> Iterator[str]:
    for model in models:
        try:
            say(f"  {model._meta.db_table:<40}{rows.count(model, source.SOURCE):>14,}")
            yield from work(model)
        except DatabaseError as error:
            raise MoveError(f"{model._meta.db_table} cannot be moved: {error}") from error


def _refuse(heading: str, faults: Iterator[str]) -> None:
    if named := list(islice(faults, MOST_FAULTS_NAMED)):
        more = ["and perhaps more"] if len(named) == MOST_FAULTS_NAMED else []
        raise MoveError("\n  ".join([f"{heading}:", *named, *more]))


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _do(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)


def _ask(query: str, *values: str | int | None) -> list[tuple[str, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(query, values or None)
        return list(cursor.fetchall())
