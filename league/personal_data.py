"""A player's own records."""

from typing import Any

from accounts.models import Player


def export(player: Player) -> dict[str, Any]:
    return {}


def forget(player: Player) -> None:
    pass
