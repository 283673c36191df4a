"""Goals that one stroke achieves. A miss is explained, and the balls go back."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from game.physics import Outcome
from game.rules.facts import Play
from game.rules.goal import PLAYED_OUT, Brief, Finish, Goal, Marks, progress_of
from game.rules.rack import Figure, Rack
from game.rules.rule_set import Decision, Summary

STARS_WITHIN = {3: 1, 2: 3}  # Attempts. Any other solve has one star.


def stars_for(attempts: int) -> int:
    return next((stars for stars, most in STARS_WITHIN.items() if attempts <= most), 1)


def attempts_in_words(attempts: int) -> str:
    return "1 attempt" if attempts == 1 else f"{attempts} attempts"


@dataclass(frozen=True, kw_only=True)
class OneStroke(Goal):
    """Give `opening`, `hint`, `flaw` and `marks`. The score is the number of attempts."""

    task: str
    tip: str = ""
    teaches: str | None = None

    lowest_wins: ClassVar[bool] = True
    snaps: ClassVar[bool] = False
    may_give_up: ClassVar[bool] = False  # That would wipe out the misses.

    @abstractmethod
    def flaw(self, outcome: Outcome) -> str | None:
        """Say in a sentence why a shot missed, or return None if it did what was asked."""

    @property
    @abstractmethod
    def marks(self) -> Marks: ...

    @property
    def summary(self) -> Summary:
        return (
            ("The goal", self.task),
            ("A miss", "The balls go back, and you try again."),
            ("Stars", f"Three for the first attempt, two within {STARS_WITHIN[2]}, or else one."),
            ("Show me", "It lines up a stroke that works. That earns one star and no record."),
        )

    def brief(self, rack: Rack) -> Brief:
        figures = [Figure("Attempt", rack.shots + (rack.winner is None))]
        if self.setting.best is not None:
            figures.append(Figure("Best", self.setting.best))
        return Brief(self.task, self.tip, tuple(figures), self.marks, teaches=self.teaches)

    def finish(self, rack: Rack) -> Finish:
        if rack.winner != PLAYED_OUT:
            return Finish(False, "Not solved", f"It held out for {attempts_in_words(rack.shots)}.")
        if progress_of(rack).hinted:
            return Finish(True, "Solved", "With Show me, so it sets no record.", stars=1)
        text = "At the first attempt." if rack.shots == 1 else f"In {rack.shots} attempts."
        return Finish(True, "Solved", text, rack.shots, stars_for(rack.shots))

    def _fair(self, play: Play, after: Rack) -> Decision:
        if flaw := self.flaw(play.facts.outcome):
            return replace(play.rack, shots=after.shots), flaw
        return replace(after, winner=PLAYED_OUT), "Solved."
