"""Tournaments."""

from typing import Any

from accounts.models import Player


def sweep(now: float) -> None:
    pass


def export(player: Player) -> dict[str, Any]:
    return {}


def forget(player: Player) -> None:
    pass
