"""Rating a rack."""

from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import Player

FIRST_RATING = 1000


@dataclass(frozen=True)
class RackResult:
    match_id: int
    number: int  # From 1 in each match.
    game: str
    table_size: str
    players: tuple[Player, Player]
    winner: int  # An index into `players`.
    is_break_and_run: bool
    is_walkover: bool


@dataclass(frozen=True)
class Rated:
    """Both players' ratings, what the rack changed, and if it changed nothing, why."""

    ratings: tuple[int, int]
    change: tuple[int, int] | None = None
    note: str | None = None


def ratings_of(player_ids: Iterable[int], game: str) -> dict[int, int]:
    return dict.fromkeys(player_ids, FIRST_RATING)


def rating_of(player_id: int, game: str) -> int:
    return ratings_of([player_id], game)[player_id]


def preview(players: tuple[Player, Player], game: str) -> Rated:
    return Rated((rating_of(players[0].pk, game), rating_of(players[1].pk, game)))


def record(result: RackResult) -> Rated:
    return preview(result.players, result.game)
