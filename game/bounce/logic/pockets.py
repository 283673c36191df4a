"""Placing the pockets round the rim, so that neither spacing nor lettering reveals the answer.

A set of rim dots is a mask: bit n stands for the dot n steps clockwise from the answer.
"""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import accumulate, combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.bounce.logic.table import Point, Table

LETTERS = "ABCDEFGHIJKLMN"
LEAST_GAP = 2  # Rim steps.
BALANCING_ROUNDS = 60


def mask(table: Table, answer: Point, dots: Collection[Point]) -> int:
    rim = table.rim
    return sum({1 << (rim.index(dot) - rim.index(answer)) % len(rim) for dot in dots if dot in rim})


def fitting(table: Table, answer: Point, barred: Collection[Point]) -> NDArray[np.bool_]:
    """Say of each even spread whether it keeps off the barred dots."""
    return np.asarray((even_spreads(len(table.rim)) & mask(table, answer, barred)) == 0)


def lettered(table: Table, answer: Point, spread: int, random: Random) -> dict[str, Point]:
    """Letter a spread of pockets clockwise, starting from a random one."""
    rim, start = table.rim, table.rim.index(answer)
    dots = [rim[(start + n) % len(rim)] for n in range(len(rim)) if spread >> n & 1]
    first = random.randrange(len(LETTERS))
    return dict(zip(LETTERS, dots[first:] + dots[:first], strict=True))


def balanced_odds(rim_length: int, barred: Sequence[int]) -> NDArray[np.float64]:
    """Weigh the spreads so that, over boards with these barred dots, spacing tells nothing.

    At equal odds the wide gaps would gather round the entry and the bounces, and so point to the
    answer. Spreads that are turns of one another look alike and differ in which pocket is the
    answer, so their weights are scaled in rounds until each is dealt as often as the others.
    """
    spreads = even_spreads(rim_length)
    masks, repeats = np.unique(barred, return_counts=True)
    fits = ((masks[:, None] & spreads) == 0).astype(float)
    turns = [(spreads >> n) | (spreads & (1 << n) - 1) << rim_length - n for n in range(rim_length)]
    _, looks = np.unique(np.min(turns, axis=0), return_inverse=True)
    logs = np.zeros(len(spreads))
    for _ in range(BALANCING_ROUNDS):
        odds = np.exp(logs)
        # Not `@`, which would set a pool of threads spinning for so little work.
        shares = repeats / np.einsum("bs,s->b", fits, odds)
        dealt = logs + np.log(np.einsum("b,bs->s", shares, fits) + 1e-3)
        logs += (np.bincount(looks, dealt) / np.bincount(looks))[looks] - dealt
    return np.exp(logs)


@cache
def even_spreads(rim_length: int) -> NDArray[np.int64]:
    """List every even spread that holds the answer: no two of its gaps differ by over a step."""
    narrow, wide_gaps = divmod(rim_length, len(LETTERS))
    found = [
        sum(1 << n for n in accumulate(narrow + (gap in wide) for gap in range(len(LETTERS) - 1)))
        for wide in combinations(range(len(LETTERS)), wide_gaps)
        if narrow >= LEAST_GAP
    ]
    return np.array(found, np.int64) | 1
