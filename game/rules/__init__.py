"""The referee: given a rack and what a shot did, a verdict and what comes next."""

from game.rules.games import DEFAULT_GAME, GAMES, Game, practice_rules, rules_for
from game.rules.house_rules import HouseRules, NotOnOffer, rule_label, value_label
from game.rules.on_offer import offers, unusual
from game.rules.on_offer import read as read_house_rules
from game.rules.rule_set import RuleSet

__all__ = [
    "DEFAULT_GAME",
    "GAMES",
    "Game",
    "HouseRules",
    "NotOnOffer",
    "RuleSet",
    "offers",
    "practice_rules",
    "read_house_rules",
    "rule_label",
    "rules_for",
    "unusual",
    "value_label",
]
