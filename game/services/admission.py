"""Who may see a table: anyone at a house table, and elsewhere only those who have sat there."""

import secrets

from accounts import limits
from game.models import Table
from game.table.refusals import Code, Refusal

CODE_LENGTH = 5
_ALPHABET = "ACDEFHJKLMNPRTUVWXY3479"  # No two of these look alike.


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))


def is_admitted(table: Table, player_id: int) -> bool:
    return table.is_public or table.members.filter(pk=player_id).exists()


def require(table: Table, player_id: int) -> None:
    if not is_admitted(table, player_id):
        how = " Join it with its code." if table.code else ""
        raise Refusal(Code.NOT_ADMITTED, f"This table is private.{how}")


def require_seat(table: Table, player_id: int) -> None:
    require(table, player_id)


def room_for(player_id: int, code: str, table_id: int | None = None) -> Table:
    """Return the room that a code opens. A wrong code counts against the player."""
    typed = "".join(character for character in code.upper() if character.isalnum())
    try:
        with limits.code_guess(player_id):
            room = Table.objects.filter(code=typed).first()
            if room is None or table_id not in (None, room.pk):
                raise Refusal(Code.WRONG_CODE, "That is not the code of a room that is open.")
    except limits.LimitReached as limit:
        raise Refusal(Code.RATE_LIMITED, str(limit), wait=limit.wait) from limit
    return room
