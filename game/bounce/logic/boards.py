"""Generating the bounce puzzle's grid boards: every candidate, and filters for the good ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise, product
from typing import NamedTuple

from game.bounce.logic import pockets
from game.bounce.logic.paths import walk
from game.bounce.logic.table import Box, Point, Surface, Table

SIZES = ((10, 7), (11, 7), (11, 8), (11, 9), (10, 9), (12, 7), (13, 9), (13, 10))
BLOCKS = ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3))
# Mirroring reverses parts of the heading, so a set of mirror images has one board for each.
DIAGONALS: tuple[Point, ...] = ((1, 1), (-1, 1), (1, -1), (-1, -1))
BOUNCES = 3
SHORTEST_LEG, LONGEST_LEG = 2, 7
LEAST_RIM_STEPS = 8  # From the entry to the answer.


class Fault(Enum):
    """Why a candidate is rejected, in the order of asking."""

    CORNER = auto()
    FOURTH_ON_BLOCK = auto()
    POOR_ROUTE = auto()
    NO_ROOM = auto()


class Board(NamedTuple):
    table: Table
    entry: Point
    heading: Point

    def route(self) -> list[Point] | None:
        """Return the entry, the bounces and the answer; or None if the ball meets a corner."""
        route = [self.entry]
        for dot, surface in walk(*self):
            if surface:
                if surface is Surface.CORNER:
                    return None
                route.append(dot)
                if len(route) == BOUNCES + 2:
                    break
        return route

    def facing(self, heading: Point) -> "Board":
        """Return the mirror image in which the ball sets off along this diagonal."""
        table, (x, y) = self.table, self.entry
        left, top, right, bottom = table.block
        if heading[0] != self.heading[0]:
            x, left, right = table.width - x, table.width - right, table.width - left
        if heading[1] != self.heading[1]:
            y, top, bottom = table.height - y, table.height - bottom, table.height - top
        return Board(
            Table(table.width, table.height, Box(left, top, right, bottom)), (x, y), heading
        )


def tables() -> Iterator[Table]:
    for (width, height), (across, down) in product(SIZES, BLOCKS):
        for left, top in product(range(1, width - across), range(1, height - down)):
            yield Table(width, height, Box(left, top, left + across, top + down))


def candidates(headings: Sequence[Point] = DIAGONALS) -> Iterator[Board]:
    for table in tables():
        for entry, heading in product(table.rim, headings):
            if table.faces_in(entry, heading):
                yield Board(table, entry, heading)


def legs(route: Sequence[Point]) -> list[float]:
    """Count the diagonal steps from each contact to the next."""
    return [abs(end[0] - start[0]) for start, end in pairwise(route)]


def fault(board: Board) -> Fault | None:
    table, route = board.table, board.route()
    if route is None:
        return Fault.CORNER
    *earlier, answer = route
    if not table.is_on_rail(answer):
        return Fault.FOURTH_ON_BLOCK
    if (
        all(map(table.is_on_rail, earlier))
        or answer in earlier
        or not all(SHORTEST_LEG <= leg <= LONGEST_LEG for leg in legs(route))
        or table.rim_steps(board.entry, answer) < LEAST_RIM_STEPS
    ):
        return Fault.POOR_ROUTE
    return None if pockets.fitting(table, answer, earlier).any() else Fault.NO_ROOM


def distinct() -> list[Board]:
    """Return one board of each set of mirror images that passes the filters."""
    return [board for board in candidates(DIAGONALS[:1]) if not fault(board)]


def funnel() -> dict[str, int]:
    """Run every candidate through the filters, and count what each rejects or leaves."""
    faults: Counter[Fault | None] = Counter()
    kept = set()
    for board in candidates():
        faults[found := fault(board)] += 1
        if not found:
            kept.add(board.facing(DIAGONALS[0]))
    return {
        "considered": faults.total(),
        "corner": faults[Fault.CORNER],
        "fourth_on_block": faults[Fault.FOURTH_ON_BLOCK],
        "poor_route": faults[Fault.POOR_ROUTE],
        "before_pockets": faults[Fault.NO_ROOM] + faults[None],
        "with_pockets": faults[None],
        "distinct": len(kept),
    }
