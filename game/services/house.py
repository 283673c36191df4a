"""The house's own tables."""

from typing import Any

from django.db import transaction

from game.models import Table


@transaction.atomic
def add_table(*, name: str | None = None, min_balance: int | None = None, **settings: Any) -> Table:
    """Create a table, or raise ValidationError. By default its minimum balance is its stake."""
    name = (name or "").strip()
    table = Table(name=name or "Table", **settings)
    table.min_balance = table.stake if min_balance is None else min_balance
    table.full_clean()
    table.save()
    if not name:
        table.name = f"Table {table.pk}"
        table.save(update_fields=["name"])
    return table
