"""The three solo challenges. On a clock, a shot takes as long as its balls take to stop."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from game.physics import CUE, Geometry, Outcome, Point
from game.rules.facts import Play
from game.rules.fouls import Offence
from game.rules.goal import PLAYED_OUT, Brief, Clock, Finish, progress_of, progressed
from game.rules.rack import Call, Figure, Rack, Ruling, Verdict
from game.rules.rule_set import Decision, Summary
from game.rules.wording import counted
from game.solo.logic.scatter import Scattered, dealt, is_clear, pots_in_words, scatter, scored

BALLS = 7
MINUTE = 60.0
FOUL_SECONDS = 5
_FOULS = "Potting the cue ball, jumping over a ball, or driving one off the table"


@dataclass(frozen=True, kw_only=True)
class Challenge(Scattered):
    kind: str = "challenge"

    task: ClassVar[str]
    tip: ClassVar[str]
    on_a_foul: ClassVar[str]

    @property
    def summary(self) -> Summary:
        return (("The goal", self.task), ("Fouls", f"{_FOULS}: {self.on_a_foul}."))

    def opening(self, geometry: Geometry, chance: Random) -> dict[str, Point]:
        return scatter(geometry, chance, BALLS, geometry.head_spot)

    def brief(self, rack: Rack) -> Brief:
        return Brief(self.task, self.tip, (*self._figures(rack), *self._best()))

    def score_in_words(self, score: int) -> str:
        return counted(score, "ball")

    def _figures(self, rack: Rack) -> tuple[Figure, ...]:
        return (Figure("Potted", rack.scores[0]),)

    def _refilled(self, play: Play, after: Rack, said: str) -> Decision:
        if not is_clear(after):
            return after, said
        return dealt(
            play.geometry, after, BALLS, after.balls[CUE]
        ), f"{said} Here are {BALLS} more."


@dataclass(frozen=True, kw_only=True)
class PerfectRun(Challenge, tag="perfect"):
    key: str = "perfect"
    name: str = "Perfect run"

    task = "Pot a ball with every stroke, for as long as you can."
    tip = "There is no clock. Choose the pot that leaves you another."
    on_a_foul = "the run is over"

    def finish(self, rack: Rack) -> Finish:
        return self._scoring(rack.scores[0], "The run is over", "{} without a miss.")

    def _fair(self, play: Play, after: Rack) -> Decision:
        if not play.facts.pots:
            return replace(after, winner=PLAYED_OUT), "Nothing dropped, which ends the run."
        return self._refilled(play, scored(after, len(play.facts.pots)), pots_in_words(play))

    def _foul(self, play: Play, after: Rack, offence: Offence) -> Decision:
        return replace(after, winner=PLAYED_OUT), f"You {offence.deed}, which ends the run."


@dataclass(frozen=True, kw_only=True)
class Clocked(Challenge):
    """A timed challenge. The clock starts with the first stroke, and is never paused."""

    @property
    def summary(self) -> Summary:
        clock = "It starts with your first stroke, and runs while the balls roll."
        return (*super().summary, ("The clock", clock))

    def struck(self, rack: Rack, at: float) -> Rack:
        began_at = progress_of(rack).began_at
        began_at = at if began_at is None else began_at
        return progressed(rack, began_at=began_at, elapsed=at - began_at)

    def judge(
        self, geometry: Geometry, rack: Rack, outcome: Outcome, call: Call | None = None
    ) -> Ruling:
        at_rest = progressed(rack, elapsed=progress_of(rack).elapsed + outcome.duration)
        return super().judge(geometry, at_rest, outcome, call)

    def clock(self, rack: Rack, now: float) -> Clock:
        progress = progress_of(rack)
        if progress.began_at is None or rack.winner is not None:
            return self._dial(rack, progress.elapsed, running=False)
        return self._dial(rack, now - progress.began_at, running=True)

    def is_kept(self, rack: Rack) -> bool:
        return progress_of(rack).began_at is None

    @abstractmethod
    def _dial(self, rack: Rack, elapsed: float, running: bool) -> Clock: ...


@dataclass(frozen=True, kw_only=True)
class MinutePot(Clocked, tag="minute"):
    key: str = "minute"
    name: str = "60-second pot"

    task = "Pot as many balls as you can in 60 seconds."
    tip = "The clock starts with your first stroke and runs while the balls roll, so play softly."
    on_a_foul = "nothing that drops on that stroke counts"

    @property
    def summary(self) -> Summary:
        return (*super().summary, ("The last stroke", "It counts if it is struck in time."))

    def deadline(self, rack: Rack) -> float | None:
        began_at = progress_of(rack).began_at
        return None if began_at is None else began_at + MINUTE

    def time_foul(self, geometry: Geometry, rack: Rack) -> Ruling:
        over = replace(progressed(rack, elapsed=MINUTE), winner=PLAYED_OUT)
        return Ruling(Verdict(0, "Time is up."), over)

    def finish(self, rack: Rack) -> Finish:
        headline = "Time is up" if rack.winner == PLAYED_OUT else "Stopped early"
        return self._scoring(rack.scores[0], headline, "You potted {}.")

    def _dial(self, rack: Rack, elapsed: float, running: bool) -> Clock:
        return Clock(round(max(0.0, MINUTE - elapsed), 2), running, "down")

    def _fair(self, play: Play, after: Rack) -> Decision:
        return self._go_on(play, scored(after, len(play.facts.pots)), pots_in_words(play))

    def _foul(self, play: Play, after: Rack, offence: Offence) -> Decision:
        said = f"You {offence.deed}{', so nothing counts' if play.facts.pots else ''}."
        return self._go_on(play, self._tidied(play, after), said)

    def _go_on(self, play: Play, after: Rack, said: str) -> Decision:
        if progress_of(after).elapsed >= MINUTE:
            return replace(after, winner=PLAYED_OUT), f"{said} Time is up."
        return self._refilled(play, after, said)


@dataclass(frozen=True, kw_only=True)
class Clearance(Clocked, tag="clearance"):
    """Clear the table against the clock. The score is in hundredths of a second."""

    key: str = "clearance"
    name: str = "Timed clearance"

    lowest_wins = True
    task = "Pot all seven balls as fast as you can."
    tip = "The clock starts with your first stroke. Potting the cue ball adds five seconds."
    on_a_foul = f"{FOUL_SECONDS} seconds are added, and what has dropped stays down"

    def score_in_words(self, score: int) -> str:
        return f"{score / 100:.2f} s"

    def finish(self, rack: Rack) -> Finish:
        if rack.winner != PLAYED_OUT:
            return Finish(False, "Not cleared", f"{counted(len(rack.balls) - 1, 'ball')} to go.")
        fouls = progress_of(rack).fouls
        added = f", with {fouls * FOUL_SECONDS} s for {counted(fouls, 'foul')}" if fouls else ""
        hundredths = round(100 * self.clock(rack, 0).seconds)
        return self._scoring(hundredths, "Table cleared", f"Cleared in {{}}{added}.")

    def _dial(self, rack: Rack, elapsed: float, running: bool) -> Clock:
        return Clock(round(elapsed + FOUL_SECONDS * progress_of(rack).fouls, 2), running, "up")

    def _figures(self, rack: Rack) -> tuple[Figure, ...]:
        return (Figure("To go", len(rack.balls) - 1),)

    def _fair(self, play: Play, after: Rack) -> Decision:
        return _ended_if_clear(after), pots_in_words(play)

    def _foul(self, play: Play, after: Rack, offence: Offence) -> Decision:
        after = progressed(self._tidied(play, after), fouls=progress_of(after).fouls + 1)
        return _ended_if_clear(after), f"You {offence.deed}: {FOUL_SECONDS} seconds added."


def _ended_if_clear(rack: Rack) -> Rack:
    return replace(rack, winner=PLAYED_OUT) if is_clear(rack) else rack


CHALLENGES: tuple[Challenge, ...] = (MinutePot(), PerfectRun(), Clearance())
