"""The computer's move as its opponent sees it: a cue that lines up, and ordinary commands."""

from typing import Any

from game.ai.player import Move
from game.physics import Stroke
from game.table import storage
from game.table.commands import Choose, Command, PlaceCue, Shoot

SEAT = 1
LINING_UP = 1.3  # Seconds.
SOFTEST, HARDEST, POWER_CURVE = 0.1, 12.0, 2.2  # The page's power bar, in table/cue.js.


def commands_for(player_id: int, move: Move) -> list[Command]:
    """Return a move as a person would make it. Only the last command ends the turn."""
    if move.option is not None:
        return [Choose(player_id, move.option)]
    assert move.stroke is not None
    placing = [PlaceCue(player_id, move.place)] if move.place else []
    return [*placing, Shoot(player_id, move.stroke, move.call)]


def aim_of(stroke: Stroke) -> dict[str, Any]:
    power = min(1.0, max(0.0, stroke.speed - SOFTEST) / (HARDEST - SOFTEST)) ** (1 / POWER_CURVE)
    return {**storage.dump(stroke), "seat": SEAT, "power": power, "shoots_in": LINING_UP}
