"""The order of players in each game."""

from collections import Counter

from django.db import transaction
from django.db.models import F, Sum

from accounts.models import Player
from league.models import Career, RatingBucket, Standing

Moves = Counter[tuple[str, int]]  # Players gained or lost, by game and rating.


class Ladder:
    """A game's listed standings, best first, to be sliced by a paginator.

    Equal ratings share a place, and among them more wins come first.
    """

    def __init__(self, game: str) -> None:
        self.game = game
        buckets = RatingBucket.objects.filter(game=game, players__gt=0).order_by("-rating")
        self._places: dict[int, int] = {}
        self._length = 0
        for rating, players in buckets.values_list("rating", "players"):
            self._places[rating] = self._length + 1
            self._length += players

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, span: slice) -> list[Standing]:
        reached = [rating for rating, place in self._places.items() if place - 1 <= span.start]
        if not reached:
            return []
        # The index is entered at the first row's rating, so only its equals are stepped over.
        above = self._places[reached[-1]] - 1
        below = Standing.objects.filter(game=self.game, is_listed=True, rating__lte=reached[-1])
        order = ("-rating", "-wins", "pk")
        chosen = below.order_by(*order).values("pk")[span.start - above : span.stop - above]
        return list(
            Standing.objects.filter(pk__in=chosen).select_related("player").order_by(*order)
        )

    def place_of(self, standing: Standing) -> int:
        return self._places[standing.rating]


def sizes() -> dict[str, int]:
    """Return how many are listed in each game."""
    return dict(RatingBucket.objects.values_list("game").annotate(Sum("players")))


def lock_career(player: Player) -> Career:
    fresh = {"is_listed": player.is_active}
    return Career.objects.select_for_update().get_or_create(player=player, defaults=fresh)[0]


def shift(moves: Moves) -> None:
    """Change the buckets' counts. Always in one order, so that two racks cannot deadlock."""
    for (game, rating), gain in sorted(moves.items()):
        bucket = RatingBucket.objects.filter(game=game, rating=rating)
        if gain and not bucket.update(players=F("players") + gain):
            RatingBucket.objects.get_or_create(game=game, rating=rating)
            bucket.update(players=F("players") + gain)


@transaction.atomic
def set_listed(player: Player, is_listed: bool) -> None:
    """Take a player off every ladder, or put them back. Their ratings stay as they are."""
    if player.kind != Player.Kind.PERSON:
        return
    career = lock_career(player)
    career.is_listed = is_listed
    career.save(update_fields=["is_listed"])
    changing = Standing.objects.filter(player=player, is_listed=not is_listed)
    buckets = changing.values_list("game", "rating")
    shift(Counter(dict.fromkeys(buckets, 1 if is_listed else -1)))
    changing.update(is_listed=is_listed)
