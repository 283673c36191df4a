"""The referee: given a rack and what a shot did, a verdict and what comes next."""

from collections.abc import Mapping

from game.rules.club_eight import ClubEight
from game.rules.rule_set import RuleSet

GAMES: Mapping[str, RuleSet] = {rules.key: rules for rules in (ClubEight(),)}
DEFAULT_GAME = ClubEight.key
