"""The computer on an uncompiled engine, which plays a hundred shots a second or so."""

from collections.abc import Callable
from dataclasses import replace

from game.ai.levels import LEVELS
from game.ai.player import Move, next_move
from game.table.state import Match

SECONDS = 2.0  # It begins no round of tries that would end later.
# A shot costs about as much as its balls, and six more for the cushions and the referee.
_WORK, _OVERHEAD = 4400, 6


def move_in_time(match: Match, seed: str, clock: Callable[[], float]) -> Move:
    """Plan within a small budget, and use less of it on a device that proves slow."""
    terms, rack, began = match.terms, match.rack, clock()
    assert terms.level is not None
    level = LEVELS[terms.level]
    budget = min(level.budget, _WORK // (len(rack.balls) + _OVERHEAD))

    def affords(done: int, more: int) -> bool:
        # Each choice needs a plan of its own, so those get the first look alone.
        return not rack.choices and (clock() - began) * (done + more) < SECONDS * done

    return next_move(
        terms.rules, terms.geometry, rack, replace(level, budget=budget), seed, affords
    )
