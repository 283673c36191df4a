"""Who else is at a table."""

from typing import Any

from accounts.models import Player


def blocked_with(player_id: int) -> set[int]:
    return set()


def are_blocked(first_id: int, second_id: int) -> bool:
    return second_id in blocked_with(first_id)


def sweep(now: float) -> None:
    pass


def export(player: Player) -> dict[str, Any]:
    return {}


def forget(player: Player) -> None:
    pass
