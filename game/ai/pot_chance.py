"""The chance that a stroke pots a ball, found by playing it many times with a small error."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from random import Random
from statistics import NormalDist

import numpy as np

from game.ai.levels import STEADY
from game.physics import CUE, Geometry, Outcome, Stroke, simulate_batch
from game.physics.stroke import MAX_SPEED, MIN_SPEED
from game.rules.facts import Facts
from game.rules.rack import Call, Rack
from game.rules.racking import shuffled
from game.rules.rule_set import RuleSet

AIM_ERROR, SPEED_ERROR = STEADY.aim_error, STEADY.speed_error
SAMPLES = 100


class Route(StrEnum):
    DIRECT = auto()
    CUSHION = auto()
    COMBINATION = auto()


@dataclass(frozen=True)
class Chance:
    """How often the stroke works, and the way in which it most often does."""

    chance: float
    ball: str | None = None
    pocket: int | None = None
    route: Route | None = None


def pot_chance(
    rules: RuleSet, geometry: Geometry, rack: Rack, stroke: Stroke, call: Call | None = None
) -> Chance:
    """A stroke works if a ball drops, and the referee lets the shooter play on or win."""
    strokes = [with_error(stroke, aim, speed) for aim, speed in _errors()]
    batch = simulate_batch(geometry, rack.balls, strokes, features=rules.features(geometry, rack))
    targets = rules.targets(rack)
    ways: Counter[tuple[str, int, Route]] = Counter()
    # The referee is far slower than the engine, so it sees only strokes that lost a ball.
    for index in np.flatnonzero(np.isnan(batch.finals).any(axis=(1, 2))).tolist():
        outcome = batch[index]
        ruling = rules.judge(geometry, rack, outcome, call)
        after = ruling.rack
        ahead = after.turn if after.winner is None else after.winner
        facts = Facts.of(outcome)
        if ruling.verdict.foul is None and ahead == rack.turn and facts.pots:
            ways[_way(outcome, facts, targets)] += 1
    if not ways:
        return Chance(0.0)
    [(likeliest, _)] = ways.most_common(1)
    return Chance(ways.total() / SAMPLES, *likeliest)


def with_error(stroke: Stroke, aim: float, speed: float) -> Stroke:
    """Return `stroke` as it comes out with errors of so many standard deviations."""
    struck = min(MAX_SPEED, max(MIN_SPEED, stroke.speed * (1 + speed * SPEED_ERROR)))
    return Stroke(stroke.angle + aim * AIM_ERROR, struck, stroke.side, stroke.top, stroke.elevation)


@cache
def _errors() -> Sequence[tuple[float, float]]:
    """Return evenly spaced quantiles, always paired the same way.

    They converge faster than random draws, and the figure does not flicker under a still cue.
    """
    quantiles = [NormalDist().inv_cdf((index + 0.5) / SAMPLES) for index in range(SAMPLES)]
    return list(zip(quantiles, shuffled(quantiles, Random(0)), strict=True))


def _way(outcome: Outcome, facts: Facts, targets: tuple[str, ...]) -> tuple[str, int, Route]:
    pot = next((pot for pot in facts.pots if pot.ball in targets), facts.pots[0])
    if pot.ball != facts.first_hit:
        return pot.ball, pot.pocket, Route.COMBINATION
    # A cushion counts for the cue ball until it hits, and for the object ball from then on.
    travelling = CUE
    for event in outcome.events:
        if event.type == "ball" and CUE in event.balls:
            travelling = pot.ball
        elif event.rail is not None and event.balls == (travelling,):
            return pot.ball, pot.pocket, Route.CUSHION
    return pot.ball, pot.pocket, Route.DIRECT
