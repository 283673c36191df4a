"""The list of tables."""

from collections import Counter, defaultdict
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Case, Exists, OuterRef, Q, When

from game.models import Seat, Spectator, Table
from game.services import fields
from game.services.reading import one_moment
from game.table.state import Access
from game.table.terms import Mode

PAGE_SIZE = 30
_HOUSE_FIRST = Case(When(mode=Mode.HOUSE, then=0), default=1)


def page_number(text: str | None) -> int:
    return fields.query_number("page", text, least=1)


def page(number: int) -> "Page[dict[str, Any]]":
    """Return a page of the lobby, or the last page if there are not so many."""
    players = defaultdict(list)
    has_sitter = Exists(Seat.objects.filter(table=OuterRef("pk")))
    listed = Q(mode=Mode.HOUSE) | Q(has_sitter, mode=Mode.ROOM)
    on_offer = Table.objects.filter(listed).exclude(access=Access.CLOSED)
    with one_moment():
        pages: Paginator[Any] = Paginator(
            on_offer.defer("match_state").order_by(_HOUSE_FIRST, "pk"), PAGE_SIZE
        )
        found = pages.get_page(number)
        tables = list(found)
        seats = Seat.objects.filter(table__in=tables).values_list(
            "table", "player__username", "player__rank"
        )
        for table_id, name, rank in seats:
            players[table_id].append((name, rank))
        watching = Counter(
            Spectator.objects.filter(table__in=tables).values_list("table", flat=True)
        )
    results = [
        {
            "id": table.pk,
            "name": table.name,
            "game": table.game,
            "game_title": table.terms.rules.title,
            "stake": table.stake,
            "min_balance": table.min_balance,
            "move_time": table.move_time if table.terms.is_timed else None,
            "mode": table.mode,
            "cloth": table.cloth,
            "phase": table.phase,
            "access": table.access,
            "players": [name for name, _ in players[table.pk]],
            "ranks": [rank for _, rank in players[table.pk]],
            "spectators": watching[table.pk],
        }
        for table in tables
    ]
    return Page(results, found.number, pages)
