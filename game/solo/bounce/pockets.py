"""Spreading the pockets round the rim, so that neither spacing nor lettering marks the answer.

Every even spread that holds the answer is as likely as any other. Turning a spread round the rim
gives another, so the answer is no likelier than its neighbours to sit beside a wide or narrow gap.
"""

from collections.abc import Collection
from math import ceil, floor
from random import Random

from game.solo.bounce.table import Point, Table

LETTERS = "ABCDEFGHIJKLMN"
LEAST_GAP = 2  # Rim steps.


def fit(table: Table, answer: Point, barred: Collection[Point]) -> bool:
    ring = _ring(table, answer)
    gaps = _gaps(len(ring))
    # Bit n stands for the dot n steps on from the answer, and the last for the answer again.
    free = sum(1 << n for n, dot in enumerate([*ring, answer]) if dot not in barred)
    reached = 1
    for _ in LETTERS:
        onward = 0
        for gap in gaps:
            onward |= reached << gap
        reached = onward & free
    return bool(reached >> len(ring))


def spread(
    table: Table, answer: Point, barred: Collection[Point], random: Random
) -> dict[str, Point]:
    """Letter the pockets clockwise, from one taken by lot. They must fit."""
    ring = _ring(table, answer)
    gaps = _gaps(len(ring))
    # ways[k][n]: the ways to get from the dot n steps on back round to the answer in k gaps.
    ways = [{len(ring): 1}]
    for _ in LETTERS[1:]:
        ways.append(
            {
                n: sum(ways[-1].get(n + gap, 0) for gap in gaps)
                for n, dot in enumerate(ring)
                if dot not in barred
            }
        )
    places = [0]
    for onward in reversed(ways[1:]):
        choices = [places[-1] + gap for gap in gaps]
        places += random.choices(choices, [onward.get(n, 0) for n in choices])
    first = random.randrange(len(LETTERS))
    return dict(zip(LETTERS, (ring[n] for n in places[first:] + places[:first]), strict=True))


def _ring(table: Table, start: Point) -> tuple[Point, ...]:
    n = table.rim.index(start)
    return table.rim[n:] + table.rim[:n]


def _gaps(rim_length: int) -> range:
    """The gaps of an even spread: those within one step of the mean."""
    mean = rim_length / len(LETTERS)
    return range(max(LEAST_GAP, ceil(mean - 1)), floor(mean + 1) + 1)
