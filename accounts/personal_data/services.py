"""A player's own data: taking a copy, and deleting it."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet

from accounts import players
from accounts.models import Player
from accounts.preferences import services as preferences_services
from accounts.wallet import ledger, statement
from game.analysis.models import Analysis
from game.bounce.services import records as bounce
from game.chat import services as chat_services
from game.play.models import Match, Seat, Shot, Spectator, Table
from game.play.services import admin_log, history, members, states, tables
from game.replays.services import links
from game.solo.services import records as solo
from game.table.commands import Amend, Forget, Leave, Tick
from game.table.state import Phase
from game.tournaments import services as tournaments_services
from league import personal_data as league
from poolsite.common.errors import Refusal
from poolsite.common.transactions import consistent_read

EXPORT_FORMAT = 1
_KEEPERS = (
    league,
    bounce,
    chat_services,
    links,
    solo,
    tournaments_services,
)  # Each has `export` and `forget`.


def export(player: Player) -> dict[str, Any]:
    strokes = Prefetch("shots", Shot.objects.defer("record").order_by("number"))
    matches = (
        history.matches_of(player.pk).select_related("player0", "player1").prefetch_related(strokes)
    )
    analyses = Analysis.objects.filter(player=player)
    lines = statement.lines(player.wallet_id).reverse()
    with consistent_read():
        return {
            "format": EXPORT_FORMAT,
            "username": player.username,
            "kind": player.kind,
            "rank": player.rank,
            "preferences": preferences_services.of(player),
            "joined": player.date_joined,
            "last_login": player.last_login,
            "last_seen": player.last_seen,
            "balance": ledger.balance_of(player.wallet_id),
            "api_tokens": list(player.tokens.values("name", "created_at", "last_used_at")),
            "bots": list(player.bots.filter(deleted_at=None).values_list("username", flat=True)),
            "house_actions": admin_log.export(player),
            "statement": list(lines.values("created_at", "reason", "memo", "change", "balance")),
            "matches": [_describe(match) for match in matches.order_by("pk")],
            "analyses_asked_for": list(analyses.order_by("pk").values("match", "asked_at")),
            **{key: kept for keeper in _KEEPERS for key, kept in keeper.export(player).items()},
        }


@transaction.atomic
def delete_account(player: Player) -> None:
    """Return the coins to the mint and erase the name. Opponents keep their own history."""
    other_admins = Player.objects.filter(is_superuser=True, is_active=True).exclude(pk=player.pk)
    if player.is_superuser and not other_admins.exists():
        raise ValidationError("You are the only admin. Make another before deleting this account.")
    # First, since tournaments are locked before tables, and may have an entry fee to give back.
    tournaments_services.forget(player)
    lock_tables(player.pk)
    player = members.locked(player)
    for seat in Seat.objects.filter(player=player):
        # Under the table's lock, so that no rack can start between this look and the leaving.
        if states.find(seat.table_id, lock=True).phase == Phase.PLAYING and seat.is_timed:
            raise ValidationError("You are in a rack. Finish it or leave the table first.")
        try:
            tables.submit(seat.table_id, Leave(player.pk))
        except Refusal:  # The seat had lapsed, and a refusal does not free it.
            tables.submit(seat.table_id, Tick())

    alias = players.alias_of(player)
    named_at = list(_tables_naming(player.pk).order_by("pk"))
    for table in named_at:
        tables.submit(table.pk, Forget(player.username, alias))
    for keeper in (league, bounce, chat_services, links, solo):
        keeper.forget(player)
    players.anonymise(player)
    for table in named_at:
        if table.pair:  # Its snapshot reads their name from the account.
            tables.submit(table.pk, Amend())
    player.house_actions.update(detail="")
    Analysis.objects.filter(player=player).delete()  # An opponent can ask for it again.
    Spectator.objects.filter(player=player).delete()


def lock_tables(player_id: int) -> None:
    """Lock the tables that deleting a player would change. That comes before locking the player."""
    seated_at = Table.objects.filter(pk__in=Seat.objects.filter(player=player_id).values("table"))
    theirs = seated_at | _tables_naming(player_id)
    list(theirs.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def _tables_naming(player_id: int) -> QuerySet[Table]:
    played = Q(match__in=history.matches_of(player_id))
    return Table.objects.filter(played | Q(pair__0=player_id) | Q(pair__1=player_id))


def _describe(match: Match) -> dict[str, Any]:
    names = [player.username for player in match.players]
    return {
        "id": match.pk,
        "table": match.table_name,
        "terms": match.config,
        "players": names,
        "started_at": match.started_at,
        "ended_at": match.ended_at,
        "ending": match.ending or None,
        "winner": match.winner,
        "seed": match.seed if match.ended_at else None,
        "shots": [
            {
                **shot.verdict,
                "explanation": shot.verdict["explanation"].format(*names),
                "balls": shot.before["balls"],
                "stroke": shot.stroke,
                "call": shot.call,
            }
            for shot in match.shots.all()
        ],
    }
