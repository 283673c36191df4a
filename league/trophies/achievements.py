"""Each player's figures and trophies. Cabinets are locked after ratings and before wallets."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from league.models import Cabinet
from league.trophies import counters
from league.trophies.catalogue import TROPHIES, Trophy
from league.trophies.counters import Figures
from poolsite.common import queries

_CONTENTS = ("figures", "earned", "unannounced")
_ONE = queries.Read(lambda pk: Cabinet.objects.filter(pk=pk), -1)
_LOCKED = queries.Read(
    lambda *pks: Cabinet.objects.select_for_update().filter(pk__in=pks).order_by("pk"), -1, -2
)


def of(player_id: int | None) -> Cabinet:
    """Return a player's cabinet. A visitor's is empty."""
    cabinet: Cabinet | None = _ONE.instance(player_id) if player_id else None
    return cabinet or Cabinet(player_id=player_id)


@transaction.atomic(savepoint=False)
def report(player_id: int, **results: float) -> None:
    """Take one player's results. `figures` says which are added up, and which kept if best."""
    add({player_id: results})


def add(news: Mapping[int, Figures]) -> None:
    """Join one or two players' results to their figures, inside the caller's transaction."""
    _save([_filled(cabinet, news[cabinet.pk]) for cabinet in _lock(sorted(news))])


@transaction.atomic
def inherit(guest: Player, heir: Player, **signal: Any) -> None:
    """Move what a guest has earned to the account that they log in to."""
    both = {cabinet.pk: cabinet for cabinet in _lock(sorted((guest.pk, heir.pk)))}
    left, kept = both[guest.pk], both[heir.pk]
    kept.unannounced += [slug for slug in left.unannounced if slug not in kept.earned]
    kept.earned = left.earned | kept.earned
    _save([_filled(kept, left.figures)])
    left.delete()


def announce(player_id: int) -> list[Trophy]:
    """Return the trophies of which a player has yet to be told. Each is returned once."""
    if not of(player_id).unannounced:
        return []
    with transaction.atomic():
        (cabinet,) = _lock([player_id])
        slugs, cabinet.unannounced = cabinet.unannounced, []
        _save([cabinet])
    return [TROPHIES[slug] for slug in slugs if slug in TROPHIES]


def _filled(cabinet: Cabinet, news: Figures) -> Cabinet:
    cabinet.figures = counters.joined(cabinet.figures, news)
    for slug, trophy in TROPHIES.items():
        if slug not in cabinet.earned and trophy.is_met(cabinet.figures):
            cabinet.earned[slug] = timezone.now().date().isoformat()
            cabinet.unannounced.append(slug)
    return cabinet


def _save(locked: list[Cabinet]) -> None:
    """An upsert is the ORM's cheapest way to write two rows in one query."""
    Cabinet.objects.bulk_create(
        locked, update_conflicts=True, update_fields=_CONTENTS, unique_fields=["player"]
    )


def _lock(player_ids: list[int]) -> list[Cabinet]:
    rows = _LOCKED.rows(player_ids[0], player_ids[-1])
    if len(rows) < len(player_ids):
        Cabinet.objects.bulk_create([Cabinet(pk=pk) for pk in player_ids], ignore_conflicts=True)
        rows = _LOCKED.rows(player_ids[0], player_ids[-1])
    return [_LOCKED.model_of(row) for row in rows]
