"""The shots that the engine is timed on. They are seeded, so every run times the same work."""

import math
from random import Random

from game.devtools.validation.arrangements import triangle
from game.physics import CUE, Layout, Stroke, table_geometry
from game.physics.plane import bearing

TABLE = table_geometry("9ft")

MID_GAME: Layout = {
    CUE: (0.90, 0.55),
    "1": (1.50, 0.80),
    "2": (1.95, 0.35),
    "3": (2.20, 0.95),
    "8": (1.85, 0.66),
    "9": (0.45, 0.98),
    "10": (1.25, 0.22),
    "11": (0.40, 0.30),
}


def breaks(count: int) -> list[tuple[Layout, Stroke]]:
    """Return 8-ball breaks at 10 m/s, full on the apex of racks with gaps of up to 0.2 mm."""
    chance = Random(1)
    shots: list[tuple[Layout, Stroke]] = []
    for _ in range(count):
        places = triangle(TABLE.foot_spot, 2 * TABLE.ball_radius + 1e-4)
        balls = {
            str(number): (x + chance.uniform(-3e-5, 3e-5), y + chance.uniform(-3e-5, 3e-5))
            for number, (x, y) in enumerate(places, start=1)
        }
        cue = (TABLE.head_string, TABLE.width / 2 + chance.uniform(-0.3, 0.3))
        shots.append(({CUE: cue, **balls}, Stroke(bearing(cue, balls["1"]), 10.0)))
    return shots


def mid_game_strokes(count: int) -> list[Stroke]:
    """Return strokes at 2 m/s, each of which cuts one of the seven object balls."""
    chance, cue = Random(1), MID_GAME[CUE]
    targets = [place for name, place in MID_GAME.items() if name != CUE]
    strokes = []
    for index in range(count):
        target = targets[index % len(targets)]
        widest = math.asin(2 * TABLE.ball_radius / math.dist(cue, target))
        strokes.append(Stroke(bearing(cue, target) + widest * chance.uniform(-0.9, 0.9), 2.0))
    return strokes
