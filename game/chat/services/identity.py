"""Finding the person whom an id or a name stands for, after a guest registers."""

from accounts.models import Player
from accounts.names import fold
from game.chat.models import FormerGuest
from poolsite.common.errors import Code, Refusal

Who = int | str  # A player's id, or a name.


def other_player(who: Who, player_id: int) -> Player:
    """A name stands for whoever has it or, while it is free, for the guest who last did."""
    people = Player.objects.exclude(kind=Player.Kind.COMPUTER).filter(deleted_at=None)
    if isinstance(who, int):
        field, noun, other = "player", "id", people.filter(pk=who).first()
    else:
        field, noun, other = "username", "name", people.filter(folded_name=fold(who)).first()
        if other is None and (was := FormerGuest.objects.filter(folded_name=fold(who)).last()):
            other = was.player
    # Not NOT_FOUND, which tells a client that its table has gone.
    if other is None:
        raise Refusal(Code.INVALID, f"{field}: Nobody has that {noun}.")
    if other.pk == player_id:
        raise Refusal(Code.INVALID, f"{field}: That is you.")
    return other
