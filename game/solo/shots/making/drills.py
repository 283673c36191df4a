"""Solving the tutorial's steps and the drills, whose layouts are written in the code."""

from game.solo.shots.conditions import marks_of
from game.solo.shots.exercise import Outline
from game.solo.shots.shelf import Entry
from game.solo.shots.solver import Solver, Sweep, across, all_round

_POWERS = range(16, 92, 4)
_TIPS = [(0, top) for top in (0, -1, 1, -2, 2, -3, 3, -4, 4)]


class NotFound(Exception):
    """The search ended without a good enough solution. The message says for what."""


def solve(outline: Outline) -> Entry:
    fans = [across(outline.balls, ball, 80) for ball in marks_of(outline.conditions).balls]
    sweep = Sweep([all_round(100), *fans], _POWERS, _TIPS)
    solution = Solver(outline.balls, outline.conditions).solve(sweep, finalists=16, least=0.5)
    if solution is None:
        raise NotFound(f"No stroke solves {outline.name} with half a degree to spare.")
    return Entry(outline.key, *solution)
