"""What a game must answer. The table and the page ask nothing else of it."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from game.physics import Geometry, Outcome
from game.rules.rack import Foul, Rack, Ruling, Standing, Verdict, Zone
from game.rules.wording import name


class RuleSet(ABC):
    key: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[tuple[tuple[str, str], ...]]  # (heading, text), for the rules dialog

    @abstractmethod
    def rack_up(self, geometry: Geometry, seed: str, breaker: int) -> Rack:
        """Set the balls up for the break."""

    @abstractmethod
    def targets(self, rack: Rack) -> tuple[str, ...]:
        """Return the balls that the player at the table may hit first."""

    @abstractmethod
    def judge(self, geometry: Geometry, rack: Rack, outcome: Outcome) -> Ruling:
        """Rule on a shot played from `rack`."""

    @abstractmethod
    def standing(self, rack: Rack, seat: int) -> Standing:
        """Say how one player stands."""

    def time_foul(self, rack: Rack) -> Ruling:
        """Rule on a player who let the move clock run out."""
        said = f"Foul: {name(rack.turn)} ran out of time. {name(rack.waiting)} has ball in hand."
        return Ruling(
            Verdict(rack.turn, said, Foul.TIME),
            replace(rack, turn=rack.waiting, in_hand=Zone.TABLE),
        )
