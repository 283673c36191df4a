"""A player's public record."""

from django.db.models import Exists, OuterRef, Q

from accounts.models import Player
from accounts.names import fold
from game.play.models import Match, Shot
from game.play.models.tables import SIZES
from game.play.services import history
from game.rules import GAMES
from game.table.config import PUBLIC_MODES
from league import records
from league.models import SizeTally
from league.trophies import selectors as trophies_selectors
from poolsite.common.errors import Code, Refusal
from poolsite.common.fields import Fields
from poolsite.common.transactions import consistent_read

_KINDS = (Player.Kind.PERSON, Player.Kind.BOT)
_LISTED = (
    Q(config__ranked=True)
    | Q(config__mode__in=[mode.value for mode in PUBLIC_MODES])
    | Q(stake__gt=0)  # The oldest terms name no mode, and were all a house table's.
)


def has_profile(player: Player) -> bool:
    return player.is_active and player.kind in _KINDS


def find(name: str) -> Player:
    player = Player.objects.filter(folded_name=fold(name)).first() if name.isprintable() else None
    if player is None or not has_profile(player):
        raise Refusal(Code.NOT_FOUND, "No registered player has that name.")
    return player


def describe(player: Player, viewer_id: int | None) -> Fields:
    with consistent_read():
        record = _record(player.pk, viewer_id) if player.kind == Player.Kind.PERSON else None
    return {
        "username": player.username,
        "kind": player.kind,
        "rank": player.rank,
        "joined": player.date_joined.date(),
        "league": record,
        "trophies": trophies_selectors.summary(player.pk),
    }


def matches(player: Player, viewer_id: int | None, before: int | None) -> Fields:
    """Return the latest finished matches against others that the viewer may know of.

    `older` is the `before` that gives the next page, if there is one.
    """
    shown = _LISTED | Q(player0=viewer_id) | Q(player1=viewer_id) if viewer_id else _LISTED
    finished = Match.objects.filter(shown).exclude(ended_at=None)
    if before:
        finished = finished.filter(pk__lt=before)
    with consistent_read():
        # A query for each seat, since either alone can stop early along its index.
        ids = [
            pk
            for seat, other in (("player0", "player1"), ("player1", "player0"))
            for pk in finished.filter(**{seat: player})
            .exclude(**{other: player})
            .order_by("-pk")
            .values_list("pk", flat=True)[: history.PAGE_SIZE + 1]
        ]
        newest = sorted(ids, reverse=True)[: history.PAGE_SIZE]
        changes = records.changes_in(newest, player.pk)
        found = Match.objects.filter(pk__in=newest).select_related("player0", "player1")
        played = found.annotate(has_shots=Exists(Shot.objects.filter(match=OuterRef("pk"))))
        results = [
            _outline(match, player.pk, viewer_id, match.has_shots, changes.get(match.pk))
            for match in played.order_by("-pk")
        ]
    return {"results": results, "older": newest[-1] if len(ids) > len(newest) else None}


def _record(player_id: int, viewer_id: int | None) -> Fields:
    career = records.career_of(player_id)
    sizes = {tally.table_size: tally for tally in SizeTally.objects.filter(player=player_id)}
    against = None
    if viewer_id and viewer_id != player_id:
        against = records.rivalry(viewer_id, player_id).as_json()
    return {
        **career.as_json(),
        "streak": career.streak,
        "best_streak": career.best_streak,
        "break_and_runs": career.break_and_runs,
        "games": [
            {
                "game": standing.game,
                "title": GAMES[standing.game].title,
                "rating": standing.rating,
                "best_rating": standing.best_rating,
                "place": place,
                **standing.as_json(),
                "chart": records.marks_of(standing),
            }
            for standing, place in records.standings_of(player_id)
        ],
        "tables": [
            {"table": size, "title": title, **sizes[size].as_json()}
            for size, title in SIZES.items()
            if size in sizes
        ],
        "rivals": [
            {"username": rivalry.opponent.username, **rivalry.as_json()}
            for rivalry in records.rivals_of(player_id)
        ],
        "head_to_head": against,
    }


def _outline(
    match: Match, player_id: int, viewer_id: int | None, has_shots: bool, change: int | None
) -> Fields:
    config, (seat,) = history.config_of(match), match.seats_of(player_id)
    opponent, racks = match.players[1 - seat], match.racks_won
    is_open = history.is_open_to(match, viewer_id) if viewer_id else config.is_public
    return {
        "id": match.pk,
        "game": config.game,
        "game_title": config.rules.title,
        "mode": config.mode.value,
        "ranked": config.ranked,
        "stake": match.stake,
        "opponent": {
            "username": opponent.username,
            "kind": opponent.kind,
            "has_profile": has_profile(opponent),
        },
        "won": None if match.winner is None else match.winner == seat,
        "ending": match.ending,
        "racks": [racks[seat], racks[1 - seat]] if racks else None,
        "rating_change": change,
        "ended_at": match.ended_at,
        "private": not (config.is_public or config.ranked),
        "can_review": is_open and has_shots,
    }
