"""How a player likes to play. A stored value that is no longer valid falls back to its default."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import Player


@dataclass(frozen=True)
class Preference:
    default: Any
    accepts: Callable[[Any], bool]
    rule: str


STROKE_STYLES = ("pull", "slider", "flick")
PREFERENCES = {
    "stroke_style": Preference("pull", lambda v: v in STROKE_STYLES, "pull, slider or flick"),
    "sensitivity": Preference(
        1.0, lambda v: type(v) in (int, float) and 0.25 <= v <= 3, "a number from 0.25 to 3"
    ),
    "guide": Preference(True, lambda v: type(v) is bool, "true or false"),
    "snap": Preference(True, lambda v: type(v) is bool, "true or false"),
}


def of(player: Player) -> dict[str, Any]:
    stored = player.preferences
    return {
        name: stored[name] if preference.accepts(stored.get(name)) else preference.default
        for name, preference in PREFERENCES.items()
    }


@transaction.atomic
def change(player_id: int, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Change the preferences that are named, and return them all."""
    for name, value in changes.items():
        if name not in PREFERENCES:
            raise ValidationError(f"The preferences are {', '.join(PREFERENCES)}.")
        if not PREFERENCES[name].accepts(value):
            raise ValidationError(f"{name}: Must be {PREFERENCES[name].rule}.")
    player = Player.objects.select_for_update(no_key=True).get(pk=player_id)
    player.preferences = {**player.preferences, **changes}
    player.save(update_fields=["preferences"])
    return of(player)
