"""Hard mode's boards: the ball enters at any angle, and the number of bounces is hidden."""

from functools import cache
from itertools import islice, pairwise, product
from math import ceil, cos, dist, floor, radians, sin
from random import Random

from game.bounce.logic import boards, chalk, grades, pockets
from game.bounce.logic.paths import trace
from game.bounce.logic.puzzle import Puzzle
from game.bounce.logic.table import Point, Table

# The fewest and most bounces, by tier. The day of the week never settles the count.
BOUNCES = ((2, 3), (2, 4), (3, 4), (3, 5), (4, 5), (4, 6), (5, 6))
# On the smaller tables, most spreads of pockets leave too little rail for a long route.
SIZES = ((13, 9), (13, 10))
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
    # Settled before the route, so that size and spacing tell nothing of the count or the answer.
    tables = _tables(random.choice(SIZES))
    rim = tables[0].rim
    spread = random.choice(pockets.even_spreads(len(rim)).tolist())
    while True:
        table, entry = random.choice(tables), random.choice(rim)
        angle = radians(random.uniform(LEAST_ANGLE, 90 - LEAST_ANGLE))
        across, down = random.choice([d for d in boards.DIAGONALS if table.faces_in(entry, d)])
        heading = round(across * cos(angle), 6), round(down * sin(angle), 6)
        route = [entry, *islice(trace(table, entry, heading), bounces + 1)]
        *earlier, drop = route
        answer = round(drop[0]), round(drop[1])
        if (
            dist(answer, drop) <= DROPS_WITHIN
            and answer in rim
            and not any(spread & pockets.mask(table, answer, _dots_near(at)) for at in earlier)
            and _is_readable(table, route)
        ):
            return Puzzle(table, heading, route, pockets.lettered(table, answer, spread, random))


def _dots_near(contact: Point) -> list[Point]:
    """List the dots at which a pocket would be too near, of the four round a contact."""
    x, y = contact
    around = product({floor(x), ceil(x)}, {floor(y), ceil(y)})
    return [dot for dot in around if dist(dot, contact) < CLEAR_OF_POCKETS]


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
def _tables(size: tuple[int, int]) -> list[Table]:
    return [table for table in boards.tables() if (table.width, table.height) == size]
