"""Each player's figures and trophies. Cabinets are locked after ratings and before wallets."""

from collections.abc import Mapping

from django.db import transaction
from django.utils import timezone

from accounts import prepared
from league.models import Cabinet
from league.trophies import figures
from league.trophies.catalogue import TROPHIES, Trophy
from league.trophies.figures import Figures

_CONTENTS = ("figures", "earned", "unannounced")
_ONE = prepared.Read(lambda pk: Cabinet.objects.filter(pk=pk), -1)
_LOCKED = prepared.Read(
    lambda *pks: Cabinet.objects.select_for_update().filter(pk__in=pks).order_by("pk"), -1, -2
)


def of(player_id: int | None) -> Cabinet:
    """Return a player's cabinet. A visitor's is empty."""
    cabinet: Cabinet | None = _ONE.instance(player_id) if player_id else None
    return cabinet or Cabinet(player_id=player_id)


def report(player_id: int, **bests: float) -> None:
    """Take a player's bests, or their counts so far, from a game that they play alone."""
    with transaction.atomic(savepoint=False):
        add({player_id: bests})


def add(news: Mapping[int, Figures]) -> None:
    """Join one or two players' results to their figures, inside the caller's transaction."""
    for cabinet in _lock(sorted(news)):
        now = figures.joined(cabinet.figures, news[cabinet.pk])
        if now == cabinet.figures:
            continue
        cabinet.figures = now
        for slug, trophy in TROPHIES.items():
            if slug not in cabinet.earned and trophy.is_met(now):
                cabinet.earned[slug] = timezone.now().date().isoformat()
                cabinet.unannounced.append(slug)
        prepared.update(cabinet, _CONTENTS)


def announce(player_id: int) -> list[Trophy]:
    """Return the trophies of which a player has yet to be told. Each is returned once."""
    if not of(player_id).unannounced:
        return []
    with transaction.atomic():
        (cabinet,) = _lock([player_id])
        slugs, cabinet.unannounced = cabinet.unannounced, []
        prepared.update(cabinet, _CONTENTS)
    return [TROPHIES[slug] for slug in slugs if slug in TROPHIES]


def _lock(player_ids: list[int]) -> list[Cabinet]:
    rows = _LOCKED.rows(player_ids[0], player_ids[-1])
    if len(rows) < len(player_ids):
        Cabinet.objects.bulk_create([Cabinet(pk=pk) for pk in player_ids], ignore_conflicts=True)
        rows = _LOCKED.rows(player_ids[0], player_ids[-1])
    return [_LOCKED.model_of(row) for row in rows]
