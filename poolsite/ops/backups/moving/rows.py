"""Copying one table's rows, and comparing the two sides, a batch at a time."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.models import DateTimeField, Field, JSONField, Model, QuerySet, TextField
from django.db.models.functions import Cast

from poolsite.common.progress import with_progress
from poolsite.ops.backups.moving.source import SOURCE

BATCH = 250

Row = tuple[Any, ...]  # Its key, and then each column.

_STRING_OR_LARGE_FLOAT = re.compile(r'"(?:[^"\\]|\\.)*"|([0-9.]+e\+[0-9]{1,3})')


def count(model: type[Model], alias: str) -> int:
    return model._base_manager.using(alias).count()


def copy(model: type[Model]) -> Iterator[str]:
    """Copy the rows, and name each one that PostgreSQL refuses."""
    # Times go as text, since Django would read one that is damaged as null.
    for batch in _batches(_rows(model, SOURCE, (JSONField, DateTimeField)), "Copying"):
        if _write(model, batch):
            for row in batch:
                if fault := _write(model, [row]):
                    yield f"{model._meta.db_table}, row {row[0]}: {fault}"


def differences(model: type[Model]) -> Iterator[str]:
    """Read both sides as the site does, and name whatever differs."""
    table, fields = model._meta.db_table, _fields(model)
    moved = _rows(model, DEFAULT_DB_ALIAS, (JSONField,))
    for batch in _batches(_rows(model, SOURCE, (JSONField,)), "Comparing"):
        # By key, since the two databases sort text differently.
        copies = {row[0]: row[1:] for row in moved.filter(pk__in=[row[0] for row in batch])}
        for key, *values in batch:
            if key not in copies:
                yield f"{table}, row {key}: it did not arrive"
                continue
            for field, old, new in zip(fields, values, copies[key], strict=True):
                if old != new and _meaning(field, old) != _meaning(field, new):
                    yield f"{table}, row {key}: {field.column}: PostgreSQL would alter it"
    if (found := count(model, DEFAULT_DB_ALIAS)) != (due := count(model, SOURCE)):
        yield f"{table}: {found:,} rows arrived, of {due:,}"


def keeping_floats(document: str) -> str:
    """Write 1e+22 out in full and with a point, or jsonb would give back an integer."""

    def in_full(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        digits = f"{Decimal(found[1]):f}"
        return digits if "." in digits else f"{digits}.0"

    return _STRING_OR_LARGE_FLOAT.sub(in_full, document) if "e+" in document else document


def _meaning(field: "Field[Any, Any]", value: Any) -> Any:
    """The order of keys means nothing, but 1 is not 1.0, and JSON's null is not SQL's."""
    if isinstance(field, JSONField) and value is not None:
        return [json.loads(value, parse_int=lambda digits: (int(digits),))]
    return value


def _fields(model: type[Model]) -> list["Field[Any, Any]"]:
    return list(model._meta.local_concrete_fields)


def _rows(model: type[Model], alias: str, as_text: tuple[type, ...]) -> QuerySet[Any, Row]:
    columns = (
        Cast(field.attname, TextField()) if isinstance(field, as_text) else field.attname
        for field in _fields(model)
    )
    return model._base_manager.using(alias).order_by("pk").values_list("pk", *columns)


def _batches(rows: QuerySet[Any, Row], doing: str) -> Iterable[list[Row]]:
    stream = rows.iterator(BATCH)
    batches = iter(lambda: list(islice(stream, BATCH)), [])
    return with_progress(batches, f"{doing} {rows.model._meta.db_table}", rows.count() // BATCH + 1)


def _write(model: type[Model], batch: list[Row]) -> str | None:
    """Store all of the rows, or none of them and say why."""
    fields, quoted = _fields(model), connection.ops.quote_name
    columns = ", ".join(quoted(str(field.column)) for field in fields)
    statement = f"COPY {quoted(model._meta.db_table)} ({columns}) FROM STDIN"
    is_json = [isinstance(field, JSONField) for field in fields]
    try:
        with transaction.atomic(), connection.cursor() as cursor, cursor.copy(statement) as stream:
            for row in batch:
                cells = zip(is_json, row[1:], strict=True)
                stream.write_row([keeping_floats(it) if js and it else it for js, it in cells])
    except (
        psycopg.DataError,
        psycopg.IntegrityError,
        psycopg.errors.ProgramLimitExceeded,
    ) as error:
        return _explain(error, fields, batch[0])
    return None


def _explain(error: psycopg.Error, fields: list["Field[Any, Any]"], row: Row) -> str:
    for field, value in zip(fields, row[1:], strict=True):
        if isinstance(value, str) and "\0" in value:
            return f"{field.column}: text cannot hold a NUL character"
    column = re.search(r"^COPY .*?, column (\w+)", error.diag.context or "", re.MULTILINE)
    reason = error.diag.message_primary or str(error)
    return f"{column[1]}: {reason}" if column else reason
