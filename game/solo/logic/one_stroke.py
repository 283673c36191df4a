"""Goals that one stroke achieves. A miss is explained, and the balls go back."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from game.physics import Geometry, Outcome
from game.rules.facts import Play
from game.rules.goal import GIVEN_UP, PLAYED_OUT, Brief, Finish, Goal, Marks, progress_of
from game.rules.rack import Figure, Rack, Ruling, Verdict
from game.rules.rule_set import MOST_STROKES, Decision, Summary
from game.rules.wording import counted

STARS_WITHIN = {3: 1, 2: 3}  # Attempts. Any other solve has one star.


def stars_for(attempts: int | None) -> int:
    earned = (stars for stars, most in STARS_WITHIN.items() if attempts and attempts <= most)
    return next(earned, 1)


def how_it_went(attempts: int | None) -> str:
    """Put a solve into words. `attempts` is None for one that had the hint."""
    if attempts is None:
        return "Solved with Show me."
    return "Solved at the first attempt." if attempts == 1 else f"Solved in {attempts} attempts."


def share_text(day: str, attempts: int | None, streak: int) -> str:
    """Return a daily result, in words that give nothing away."""
    stars = ("★" * stars_for(attempts)).ljust(3, "☆")
    running = f" {streak} days running." if streak > 1 else ""
    return f"Poolsite daily shot #{day} {stars}\n{how_it_went(attempts)}{running}"


@dataclass(frozen=True, kw_only=True)
class OneStroke(Goal):
    """A goal whose score is the number of attempts.

    A subclass gives `opening`, `hint`, `flaw` and `marks`.
    """

    task: str
    tip: str = ""
    teaches: str | None = None

    lowest_wins: ClassVar[bool] = True
    snaps: ClassVar[bool] = False
    may_give_up: ClassVar[bool] = False  # That would wipe out the misses.
    has_hint: ClassVar[bool] = True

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
            (
                "Show me",
                "It lines up a stroke that works. Today and tomorrow, a solve earns one star.",
            ),
        )

    def brief(self, rack: Rack) -> Brief:
        figures = (Figure("Attempt", rack.shots + (rack.winner is None)), *self._best())
        return Brief(self.task, self.tip, figures, self.marks, teaches=self.teaches)

    def deadline(self, rack: Rack) -> float | None:
        return self.setting.closes_at

    def time_foul(self, geometry: Geometry, rack: Rack) -> Ruling:
        return Ruling(Verdict(0, "This shot's day is over."), replace(rack, winner=GIVEN_UP))

    def left_off(self, rack: Rack) -> Rack | None:
        """Carry the misses over to the next match, unless the goal was solved."""
        return super().left_off(replace(rack, winner=None) if rack.winner == GIVEN_UP else rack)

    def score_in_words(self, score: int) -> str:
        return counted(score, "attempt")

    def finish(self, rack: Rack) -> Finish:
        if rack.winner != PLAYED_OUT:
            held_out = f"It held out for {counted(rack.shots, 'attempt')}."
            is_late = rack.shots < MOST_STROKES
            return Finish(False, "Not solved", "Its day is over." if is_late else held_out)
        attempts, streak = None if progress_of(rack).hinted else rack.shots, self.setting.streak
        text = how_it_went(attempts)
        if not self.setting.counts:
            return Finish(True, "Well played", f"{text} Only the first solve, on its day, counts.")
        share = None if streak is None else share_text(self.key, attempts, streak)
        aside = "" if attempts else " That sets no record."
        return Finish(True, "Well played", text + aside, attempts, stars_for(attempts), share)

    def _fair(self, play: Play, after: Rack) -> Decision:
        if flaw := self.flaw(play.facts.outcome):
            return replace(play.rack, shots=after.shots), flaw
        return replace(after, winner=PLAYED_OUT), "Solved."
