"""The computer's turn."""

from random import Random

from game.ai import potter
from game.ai.levels import Level
from game.ai.potter import Move
from game.physics import Geometry
from game.rules.rack import Rack
from game.rules.rule_set import RuleSet

__all__ = ["Move", "next_move"]


def next_move(rules: RuleSet, geometry: Geometry, rack: Rack, level: Level, seed: str) -> Move:
    return potter.next_move(rules, geometry, rack, Random(seed))
