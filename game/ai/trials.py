"""Simulating candidate strokes in batches, and scoring each by the referee's ruling."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.ai.execution import Numbers, spread, with_errors
from game.ai.kernel.structs import Case, Identity, RuleFlags, ShotSummary
from game.ai.kernel.summaries import summarise_shots
from game.ai.prospects import continuations
from game.ai.survey import Survey, zeros
from game.physics import CUE, Batch, Outcome, Point, simulate_batch
from game.physics.kernel import compiler
from game.physics.kernel.structs import NONE, Place, Records, dtype_of
from game.rules.rack import PUSH_OUT, SAFETY, Call, Calling, Rack, Zone

STROKE = ("angle", "speed", "side", "top", "elevation")


class Results(NamedTuple):
    """For each attempt: the shooter's chance of winning after it, of playing on, and of a foul."""

    value: Numbers
    kept: Numbers
    fouled: Numbers


class Trials:
    """Simulates and scores candidates from one rack.

    The referee is far slower than the engine, so shots with the same signature share one ruling.
    """

    def __init__(self, survey: Survey, rack: Rack) -> None:
        self.survey = survey
        # Drop the seed, which would reveal future racks and chaos twists to the planner.
        self.rack = replace(rack, seed="")
        self.places: list[Point] = [rack.balls[CUE]]
        self.calling = survey.rules.calling(rack) or Calling()
        self.simulated = 0
        self._known: dict[int, tuple[int, ...]] = {}  # A signature's Case.
        self._tasks: list[Records] = []
        self._moved: list[Records] = []
        banking = survey.rules.agendas(rack)[0].banked
        nominating = bool(self.calling.balls) and not self.calling.pocket
        rule_flags = (
            rack.breaking,
            banking,
            rack.in_hand is Zone.KITCHEN,
            nominating,
            survey.geometry.head_string,
        )
        self._rule_flags = np.array([rule_flags], dtype_of(RuleFlags))
        self._identities = self._identify()

    def exactly(self, attempts: Records) -> tuple[Results, Records]:
        """Play each attempt with no error, filling in missing calls. Also return the summaries."""
        return self._play(attempts, strokes_of(attempts))

    def with_error(self, attempts: Records, tries: int) -> Results:
        """Play each attempt so many times with the level's errors, and return the means."""
        errors, weights = spread(tries)
        strokes = with_errors(self.survey.level, strokes_of(attempts), errors)
        results, _ = self._play(np.repeat(attempts, tries), strokes)
        return Results(*(column.reshape(-1, tries) @ weights for column in results))

    def call_of(self, attempt: np.void) -> Call | None:
        calling, number, pocket = self.calling, attempt["call_ball"], int(attempt["call_pocket"])
        if attempt["push_out"]:
            return Call(option=PUSH_OUT)
        if not calling.balls:
            return None
        ball = None if number == NONE else self.survey.names[number]
        if calling.pocket and ball not in (None, CUE) and 0 <= pocket < 6:
            return Call(ball, pocket)
        if SAFETY in calling.options:
            return Call(option=SAFETY)
        ball = ball if ball in calling.balls else calling.balls[0]
        return Call(ball, 0 if calling.pocket else None)

    def _play(self, attempts: Records, strokes: Numbers) -> tuple[Results, Records]:
        survey, count = self.survey, len(attempts)
        cases, summaries = zeros(Case, count), zeros(ShotSummary, count)
        finals = np.full((count, len(survey.names), 2), np.nan)
        for place in np.unique(attempts["place"]).tolist():
            rows = np.flatnonzero(attempts["place"] == place)
            rack = replace(self.rack, balls={**self.rack.balls, CUE: self.places[place]})
            batch = simulate_batch(
                survey.geometry, rack.balls, strokes[rows], None, survey.features
            )
            played, read = attempts[rows], summaries[rows]
            inputs = (self._rule_flags, self._identities, batch.tallies, batch.event_log)
            compiler.run(summarise_shots, inputs, (played, read))
            attempts[rows], summaries[rows] = played, read
            cases[rows] = self._cases(rack, batch, played, read["signature"])
            finals[rows[:, None], self._identities["piece"]] = batch.finals
        self.simulated += count
        tasks, moved = np.concatenate(self._tasks), np.concatenate(self._moved)
        estimates = survey.estimates(tasks, moved, cases, finals.ravel().view(dtype_of(Place)))
        return Results(estimates["winning"], 1.0 * cases["kept"], 1.0 * cases["fouled"]), summaries

    def _cases(self, rack: Rack, batch: Batch, attempts: Records, signatures: Records) -> Records:
        sorts, firsts, sort_of = np.unique(signatures, return_index=True, return_inverse=True)
        for signature, first in zip(sorts.tolist(), firsts.tolist(), strict=True):
            if signature not in self._known:
                self._known[signature] = self._judge(rack, batch[first], attempts[first])
        return np.array([self._known[sort] for sort in sorts.tolist()], dtype_of(Case))[sort_of]

    def _judge(self, rack: Rack, outcome: Outcome, attempt: np.void) -> tuple[int, ...]:
        survey, shooter, first_task = self.survey, rack.turn, len(self._tasks)
        ruling = survey.rules.judge(survey.geometry, rack, outcome, self.call_of(attempt))
        after, verdict = ruling.rack, ruling.verdict
        for following in continuations(survey, after):
            moved = {b: at for b, at in following.balls.items() if at != outcome.final.get(b)}
            if outcome.final[CUE] and CUE in moved and not following.in_hand:
                moved = following.balls  # The whole table has been put back.
            for task in survey.tasks(following, shooter):
                self._tasks.append(task)
                self._moved.append(survey.places(moved))
        ahead = after.turn if after.winner is None else after.winner
        kept = bool(verdict.potted) and verdict.foul is None and ahead == shooter
        return first_task, len(self._tasks), after.turn == shooter, kept, verdict.foul is not None

    def _identify(self) -> Records:
        """Return the balls in the engine's order, which is the cue ball and then by name."""
        survey, rack = self.survey, self.rack
        targets = survey.rules.targets(rack)
        likenesses: dict[object, int] = {}
        identities = [(0, 0)]
        for ball in sorted(rack.balls.keys() - {CUE}):
            traits = (
                ball in targets,
                survey.rules.worth(ball),
                ball in rack.touching,
                rack.free_ball and ball,
                rack.in_hand is Zone.KITCHEN and rack.balls[ball][0] < survey.geometry.head_string,
            )
            likeness = likenesses.setdefault(traits, len(likenesses))
            identities.append((survey.numbers[ball], likeness))
        return np.array(identities, dtype_of(Identity))


def strokes_of(attempts: Records) -> Numbers:
    return np.column_stack([attempts[field] for field in STROKE])
