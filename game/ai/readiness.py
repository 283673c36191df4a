"""Warm-up: compiling the planner's Numba kernel before its first decision."""

from collections.abc import Callable

from game.ai.kernel.aiming import aim_attempts
from game.ai.kernel.positions import value_positions
from game.ai.kernel.sighting import sight_ways
from game.ai.kernel.summaries import summarise_shots
from game.ai.levels import LEVELS
from game.ai.planner import best_plan
from game.physics import CUE, table_geometry
from game.physics.kernel import compiler
from game.rules import HouseRules, rules_for

_ENTRIES: list[Callable[..., None]] = [aim_attempts, summarise_shots, value_positions, sight_ways]


def is_compiled() -> bool:
    return all(compiler.is_ready(entry) for entry in _ENTRIES)


def warm_up() -> None:
    rules, geometry = rules_for("9-ball", HouseRules()), table_geometry()
    rack = rules.set_up(geometry, "", {CUE: geometry.head_spot, "9": geometry.foot_spot})
    best_plan(rules, geometry, rack, LEVELS["novice"], "")
