"""Puzzle benchmark: how long the solver takes on seeded tables, half of them meant to be hard."""

import math
import statistics
import time
from random import Random

from game.physics import CUE, Point, is_on_cloth
from game.physics.plane import beyond
from game.solo.logic.shots import puzzles
from game.solo.logic.shots.conditions import TABLE
from game.solo.logic.shots.props import BALL, FROZEN
from game.solo.logic.shots.puzzles import MAX_BALLS, Puzzle
from poolsite.common.progress import with_progress


def measure(tables: int) -> dict[str, float]:
    chance = Random(1)
    seconds: dict[str, list[float]] = {"solved": [], "unsolved": []}
    for number in with_progress(range(tables), "Checking", tables):
        puzzle = _table(chance, is_walled=number % 2 == 1)
        began = time.process_time()
        answer = "solved" if puzzles.solve(puzzle) else "unsolved"
        seconds[answer].append(time.process_time() - began)
    figures: dict[str, float] = {}
    for answer, times in seconds.items():
        figures[answer] = len(times)
        if times:
            figures[f"{answer}_median_s"] = statistics.median(times)
            figures[f"{answer}_longest_s"] = max(times)
    return figures


def _table(chance: Random, is_walled: bool) -> Puzzle:
    """Scatter the balls, or pack them in a cluster with the target and name its pocket."""
    count = MAX_BALLS if is_walled else chance.randint(1, MAX_BALLS)
    balls: dict[str, Point] = {}
    for ball in (*puzzles.BALL_NAMES[:count], CUE):
        while ball not in balls:
            place = chance.uniform(0, TABLE.length), chance.uniform(0, TABLE.width)
            if is_walled and balls and ball != CUE:
                neighbour = chance.choice(list(balls.values()))
                place = beyond(
                    neighbour, chance.uniform(0, math.tau), chance.uniform(BALL, 1.3 * BALL)
                )
            is_apart = all(math.dist(place, other) >= FROZEN for other in balls.values())
            if is_apart and is_on_cloth(TABLE, place):
                balls[ball] = place
    is_called = is_walled or chance.random() < 0.5
    return Puzzle.checked(balls, "1", chance.randrange(6) if is_called else None)
