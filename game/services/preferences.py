"""How a player likes to play. A stored value that is no longer valid falls back to its default.

The dialog, the API and its schema all follow `SECTIONS`. A new preference is an entry there, and
its default in static/js/table/preferences.js.
"""

from collections.abc import Container, Mapping
from typing import Any

from django.db import transaction

from accounts.models import Player
from game.services.preference_kinds import Choice, Dressing, Option, Slider, Switch
from game.table.refusals import Code, Refusal
from league.trophies import cabinets

SECTIONS = {
    "Controls": (
        Choice(
            "stroke_style",
            "Stroke",
            Option("pull", "Pull", "Draw the cue back and let go. The further, the harder."),
            Option("slider", "Slider", "Set the power in your own time, then press Shoot."),
            Option("flick", "Flick", "Let go as you push the cue forward. The faster, the harder."),
        ),
        Slider("sensitivity", "Aim sensitivity", default=1.0, least=0.25, most=3),
        Switch("guide", "Guide line", "With the ghost ball."),
        Switch("snap", "Aim snapping", "Settles on a pot that is within 3°."),
    ),
    "View": (
        Choice(
            "view",
            "View",
            Option("auto", "Automatic"),
            Option("top", "Overhead"),
            Option("3d", "3D"),
            Option("2d", "Flat"),
        ),
        Choice(
            "lighting",
            "Lighting",
            Option("club", "Club"),
            Option("arena", "Arena"),
            Option("dusk", "Dusk"),
            Option("neon", "Neon"),
        ),
        Choice(
            "eye_height",
            "Eye height, behind the cue",
            Option("crouched", "Crouched"),
            Option("cue", "On the cue"),
            Option("leaning", "Leaning in"),
            Option("standing", "Standing"),
            default="leaning",
        ),
        Switch("follow_shot", "Follow the shot", "In 3D, the camera moves with the balls."),
    ),
    "Looks": (Dressing("cloth", "Cloth"), Dressing("cue", "Cue"), Dressing("rails", "Rails")),
}
PREFERENCES = {each.name: each for section in SECTIONS.values() for each in section}


def of(player: Player) -> dict[str, Any]:
    return _valid(player.preferences, cabinets.of(player.pk).earned)


def dialog(player: Player) -> dict[str, Any]:
    """Return what the table page needs in order to show a player's preferences and change them."""
    earned = cabinets.of(player.pk).earned
    return {"sections": SECTIONS, "values": _valid(player.preferences, earned), "earned": earned}


@transaction.atomic
def change(player_id: int, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Change the preferences that are named, and return them all."""
    earned = cabinets.of(player_id).earned
    for name, value in changes.items():
        if name not in PREFERENCES:
            raise Refusal(Code.INVALID, f"The preferences are {', '.join(PREFERENCES)}.")
        if refusal := PREFERENCES[name].refusal(value, earned):
            raise refusal
    player = Player.objects.select_for_update(no_key=True).get(pk=player_id)
    player.preferences = {**player.preferences, **changes}
    player.save(update_fields=["preferences"])
    return _valid(player.preferences, earned)


def _valid(stored: Mapping[str, Any], earned: Container[str]) -> dict[str, Any]:
    return {
        name: each.default if each.refusal(stored.get(name), earned) else stored[name]
        for name, each in PREFERENCES.items()
    }
