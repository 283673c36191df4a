"""Every game, in the lobby's order."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.rules.club_eight import ClubEight
from game.rules.eight_ball import EightBall, TournamentEightBall
from game.rules.house_rules import HouseRules
from game.rules.practice import Practice
from game.rules.rule_set import RuleSet


@dataclass(frozen=True)
class Game:
    """The first of `styles` and of `sizes` is the default."""

    styles: Mapping[str, type[RuleSet]]
    sizes: tuple[str, ...] = ("9ft", "8ft", "7ft")

    @property
    def title(self) -> str:
        return next(iter(self.styles.values())).game_title


DEFAULT_GAME = "club-8"
GAMES: Mapping[str, Game] = {
    "club-8": Game({"casual": ClubEight}),
    "8-ball": Game({"casual": EightBall, "tournament": TournamentEightBall}),
}


@cache
def rules_for(game: str, house: HouseRules) -> RuleSet:
    return GAMES[game].styles[house.style](house)


@cache
def practice_rules(game: str, house: HouseRules) -> RuleSet:
    return Practice(house, rules_for(game, house))
