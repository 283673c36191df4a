"""The core's values as JSON, for keeping."""

from typing import Any, TypeVar

from cattrs.preconf.json import make_converter

# Stored beside each table state, match and shot. A new field with a default needs no new format;
# any other change needs the next number, and a migration of the rows that have the old one.
FORMAT = 1

T = TypeVar("T")
_converter = make_converter()


def dump(value: object) -> Any:
    return _converter.unstructure(value)


def load(stored: Any, kind: type[T]) -> T:
    return _converter.structure(stored, kind)
