"""Keeping mutes, blocks, reports and silences with a guest who registers or logs in."""

from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts.models import Player
from accounts.names import fold
from game.models import Seat, Spectator
from game.models.company import Caller, FormerGuest, Report, Shun, Silence
from game.services import broadcast, clock
from game.services.company import call_access, manners, shuns


@transaction.atomic
def note_rename(player: Player, old_name: str, **signal: Any) -> None:
    """A guest who registers keeps their row, so only the old name needs remembering."""
    _remember(player, old_name, player)
    _refresh_pages({player.pk, *Shun.objects.filter(other=player).values_list("player", flat=True)})


@transaction.atomic
def inherit(guest: Player, heir: Player, **signal: Any) -> None:
    """Pass on what was done by a guest, and about them. Their messages keep the guest's name."""
    for player_id in sorted((guest.pk, heir.pk)):
        manners.lock_player(player_id)
    _remember(guest, guest.username, heir)
    concerned = {heir.pk}
    for shun in Shun.objects.filter(Q(player=guest) | Q(other=guest)):
        by, of = (heir.pk if one == guest.pk else one for one in (shun.player_id, shun.other_id))
        shun.delete()
        if by != of:
            shuns.record(by, of, Shun.Kind(shun.kind))
        concerned.add(by)
    Report.objects.filter(accused=guest).update(accused=heir, guest_name=guest.username)
    Report.objects.filter(reporter=guest).update(reporter=heir)
    if silence := manners.silences().filter(player__in=(guest, heir)).order_by("until").last():
        Silence.objects.update_or_create(player=heir, defaults={"until": silence.until})
        call_access.remove(Caller.objects.filter(player=heir))
    _refresh_pages(concerned)


def _remember(guest: Player, name: str, player: Player) -> None:
    facts = {"player": player, "folded_name": fold(name), "at": clock.wall_now()}
    FormerGuest.objects.update_or_create(guest=guest, defaults=facts)


def _refresh_pages(player_ids: set[int]) -> None:
    seats = Seat.objects.filter(player__in=player_ids).order_by().values_list("table", flat=True)
    watched = Spectator.objects.filter(player__in=player_ids).values_list("table", flat=True)
    for table_id in {*seats, *watched}:
        broadcast.nudge(table_id)
