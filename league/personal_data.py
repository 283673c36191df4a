"""A player's own records."""

from typing import Any

from accounts.models import Player
from league import ladder, records
from league.models import Cabinet, Mark, Standing
from league.trophies import achievements


def export(player: Player) -> dict[str, Any]:
    career = records.career_of(player.pk)
    standings = Standing.objects.filter(player=player).order_by("game")
    marks = Mark.objects.filter(standing__player=player).select_related("rack").order_by("rack")
    cabinet = achievements.of(player.pk)
    return {
        "trophies": {"earned": cabinet.earned, "figures": cabinet.figures},
        "league": {
            "streak": career.streak,
            "best_streak": career.best_streak,
            "break_and_runs": career.break_and_runs,
            "games": [
                {"game": standing.game, "rating": standing.rating, **standing.as_json()}
                for standing in standings
            ],
            "racks": [
                {
                    "match": mark.rack.match_id,
                    "number": mark.rack.number,
                    "game": mark.rack.game,
                    "won": mark.rack.winner_id == player.pk,
                    "points": mark.rack.points,
                    "rating": mark.rating,
                    "ended_at": mark.rack.ended_at,
                }
                for mark in marks
            ],
        },
    }


def forget(player: Player) -> None:
    """The racks stay, under no name: the opponents' ratings rest on them."""
    ladder.set_listed(player, False)
    Cabinet.objects.filter(player=player).delete()
