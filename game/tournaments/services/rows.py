"""A tournament's rows, and the bracket that they give."""

from collections.abc import Collection, Iterable

from django.db.models import QuerySet

from game.tournaments.models import Entry, Fixture, Stage, Tournament
from league.pairing import brackets
from poolsite.common.errors import Code, Refusal

_TOO_LATE = {
    Stage.PLAYING: "has started",
    Stage.FINISHED: "has finished",
    Stage.CANCELLED: "was cancelled",
}


def find(tournament_id: int, *, lock: bool = False) -> Tournament:
    found = Tournament.objects.filter(pk=tournament_id)
    tournament = (found.select_for_update(no_key=True) if lock else found).first()
    if tournament is None:
        raise Refusal(Code.NOT_FOUND, f"There is no tournament {tournament_id}.")
    return tournament


def require_stage(tournament: Tournament, stages: Collection[Stage]) -> None:
    if tournament.stage not in stages:
        why = _TOO_LATE.get(Stage(tournament.stage), "has not opened its check-in yet")
        raise Refusal(Code.WRONG_STAGE, f"This tournament {why}.")


def field(tournament: Tournament) -> QuerySet[Entry]:
    """Return the entries whose fees are in the pool: by seed, or before the draw as they came."""
    held = tournament.entries.exclude(state=Entry.State.DROPPED)
    return held.select_related("player").order_by("seed", "pk")


def bracket(
    tournament: Tournament, count: int, called_fixtures: Iterable[Fixture]
) -> brackets.Bracket:
    undecided = ("", Fixture.Ending.CANCELLED)
    results = {
        fixture.number: fixture.winner
        for fixture in called_fixtures
        if fixture.ending not in undecided
    }
    return brackets.follow(count, brackets.Format(tournament.format), results)
