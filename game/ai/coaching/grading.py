"""Grades, from the winning chance that a stroke gives away, and how hard a shot is."""

import math

from game.ai.review import Difficulty, Grade

# For each grade, the most that may be given away: on the scale of `given_away`, or outright.
_LIMITS = (
    (Grade.BEST, 0.02, 0.005),
    (Grade.GOOD, 0.06, 0.02),
    (Grade.INACCURACY, 0.13, 0.05),
    (Grade.MISTAKE, 0.27, 0.15),
)
_LEAST_ODDS = ((Difficulty.EASY, 0.9), (Difficulty.MODERATE, 0.65), (Difficulty.HARD, 0.35))
_ORDER = list(Grade)

MISSED = {
    Difficulty.EASY: Grade.MISTAKE,
    Difficulty.MODERATE: Grade.INACCURACY,
    Difficulty.HARD: Grade.GOOD,
    Difficulty.VERY_HARD: Grade.GOOD,
}


def given_away(best: float, played: float) -> float:
    """Return the fall between two chances, on a scale that is the plain difference near evens.

    It stretches the ends, where a fall from 98% to 90% makes defeat five times as likely.
    """
    best, played = (math.asin(math.sqrt(min(1.0, max(0.0, chance)))) for chance in (best, played))
    return best - played


def grade_of(best: float, played: float) -> Grade:
    fall = given_away(best, played)
    fitting = (
        grade for grade, most, outright in _LIMITS if fall <= most or best - played <= outright
    )
    return next(fitting, Grade.BLUNDER)


def at_best(grade: Grade, limit: Grade) -> Grade:
    return max(grade, limit, key=_ORDER.index)


def at_worst(grade: Grade, limit: Grade) -> Grade:
    return min(grade, limit, key=_ORDER.index)


def difficulty_of(odds: float) -> Difficulty:
    return next((name for name, least in _LEAST_ODDS if odds >= least), Difficulty.VERY_HARD)
