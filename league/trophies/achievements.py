"""Each player's counters and trophies. Their rows are locked after ratings and before wallets."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from league.models import Achievements
from league.trophies import counters
from league.trophies.catalogue import TROPHIES, Trophy
from league.trophies.counters import Counts
from poolsite.common import queries

_CONTENTS = ("counts", "earned", "unannounced")
_ONE = queries.Read(lambda pk: Achievements.objects.filter(pk=pk), -1)
_LOCKED = queries.Read(
    lambda *pks: Achievements.objects.select_for_update().filter(pk__in=pks).order_by("pk"), -1, -2
)


def of(player_id: int | None) -> Achievements:
    """Return a player's achievements. A visitor's are empty."""
    achieved: Achievements | None = _ONE.instance(player_id) if player_id else None
    return achieved or Achievements(player_id=player_id)


@transaction.atomic(savepoint=False)
def report(player_id: int, **results: float) -> None:
    """Take one player's results. `counters` says which are added up, and which kept if best."""
    add({player_id: results})


def add(results: Mapping[int, Counts]) -> None:
    """Join one or two players' results to their counters, inside the caller's transaction."""
    _save([_filled(achieved, results[achieved.pk]) for achieved in _lock(sorted(results))])


@transaction.atomic
def inherit(guest: Player, account: Player, **signal: Any) -> None:
    """Move what a guest has earned to the account that they log in to."""
    both = {achieved.pk: achieved for achieved in _lock(sorted((guest.pk, account.pk)))}
    left, kept = both[guest.pk], both[account.pk]
    kept.unannounced += [slug for slug in left.unannounced if slug not in kept.earned]
    kept.earned = left.earned | kept.earned
    _save([_filled(kept, left.counts)])
    left.delete()


def announce(player_id: int) -> list[Trophy]:
    """Return the trophies of which a player has yet to be told. Each is returned once."""
    if not of(player_id).unannounced:
        return []
    with transaction.atomic():
        (achieved,) = _lock([player_id])
        slugs, achieved.unannounced = achieved.unannounced, []
        _save([achieved])
    return [TROPHIES[slug] for slug in slugs if slug in TROPHIES]


def _filled(achieved: Achievements, results: Counts) -> Achievements:
    achieved.counts = counters.joined(achieved.counts, results)
    for slug, trophy in TROPHIES.items():
        if slug not in achieved.earned and trophy.is_met(achieved.counts):
            achieved.earned[slug] = timezone.now().date().isoformat()
            achieved.unannounced.append(slug)
    return achieved


def _save(locked: list[Achievements]) -> None:
    """An upsert is the ORM's cheapest way to write two rows in one query."""
    Achievements.objects.bulk_create(
        locked, update_conflicts=True, update_fields=_CONTENTS, unique_fields=["player"]
    )


def _lock(player_ids: list[int]) -> list[Achievements]:
    rows = _LOCKED.rows(player_ids[0], player_ids[-1])
    if len(rows) < len(player_ids):
        Achievements.objects.bulk_create(
            [Achievements(pk=pk) for pk in player_ids], ignore_conflicts=True
        )
        rows = _LOCKED.rows(player_ids[0], player_ids[-1])
    return [_LOCKED.model_of(row) for row in rows]
