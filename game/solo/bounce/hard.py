"""Hard mode: any angle, and a number of bounces that is not told."""

from functools import cache
from itertools import islice, pairwise
from math import cos, dist, radians, sin
from random import Random

from game.solo.bounce import boards, chalk, grades, pockets
from game.solo.bounce.paths import trace
from game.solo.bounce.puzzle import Puzzle
from game.solo.bounce.table import Point, Table

# The fewest and most bounces, by tier. The day of the week never settles the count.
BOUNCES = ((2, 3), (2, 4), (3, 4), (3, 5), (4, 5), (4, 6), (5, 6))
LEAST_ANGLE = 12  # Degrees off a rail: the one the ball enters by, and each that it meets.
DROPS_WITHIN = 0.3
CLEAR_OF_POCKETS = 1.0
CLEAR_OF_CORNERS = 0.6
CLEAR_IN_PASSING = 0.3  # No eye could tell on which side of the block's corner a nearer leg goes.
SHORTEST_LEG = 1.5  # The aiming line must not reach the first bounce.


def daily(day: int, secret: str) -> Puzzle:
    random = Random(f"{secret}/hard/{day}")
    # Drawn once: were it drawn for each try, the short routes, which pass more often, would win.
    return search(random.randint(*BOUNCES[grades.tier_of(day)]), random)


def search(bounces: int, random: Random) -> Puzzle:
    while True:
        table = random.choice(_tables())
        entry = random.choice(table.rim)
        angle = radians(random.uniform(LEAST_ANGLE, 90 - LEAST_ANGLE))
        across, down = random.choice([d for d in boards.DIAGONALS if table.faces_in(entry, d)])
        heading = round(across * cos(angle), 6), round(down * sin(angle), 6)
        route = [entry, *islice(trace(table, entry, heading), bounces + 1)]
        *earlier, drop = route
        answer = min(table.rim, key=lambda dot: dist(dot, drop))
        if dist(answer, drop) > DROPS_WITHIN or not _is_readable(table, route):
            continue
        barred = {d for d in table.rim if any(dist(d, at) < CLEAR_OF_POCKETS for at in earlier)}
        if pockets.fit(table, answer, barred):
            return Puzzle(table, heading, route, pockets.spread(table, answer, barred, random))


def _is_readable(table: Table, route: list[Point]) -> bool:
    corners = [*table.rails.corners, *table.block.corners]
    return (
        not all(map(table.is_on_rail, route))
        and all(dist(*leg) >= SHORTEST_LEG for leg in pairwise(route))
        and all(dist(point, corner) >= CLEAR_OF_CORNERS for point in route for corner in corners)
        and _passes_wide(table, route)
    )


def _passes_wide(table: Table, route: list[Point]) -> bool:
    """Say whether the legs that do not touch the block keep off its corners."""
    passing = [leg for leg in pairwise(route) if all(map(table.is_on_rail, leg))]
    return not passing or min(chalk.distances(table.block.corners, passing)) >= CLEAR_IN_PASSING


@cache
def _tables() -> list[Table]:
    return list(boards.tables())
