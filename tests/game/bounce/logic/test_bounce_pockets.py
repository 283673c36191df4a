"""The pockets keep their rules, and someone who sees only them can do no better than chance."""

from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from math import sqrt
from random import Random

import pytest

from game.bounce.logic import grades, pockets, schedule
from game.bounce.logic.boards import DIAGONALS
from game.bounce.logic.table import Box, Table

CHANCE = 1 / 14


@pytest.fixture(scope="module")
def puzzles():
    """Each board twice, from the easiest to the hardest."""
    random = Random(1)
    return [
        schedule.set_up(board.facing(heading), tier, random)
        for tier, boards in enumerate(grades.tiers())
        for board in boards
        for heading in random.sample(DIAGONALS, 2)
    ]


def gaps(puzzle):
    """The rim steps from each pocket to the next by letter."""
    rim = puzzle.table.rim
    places = [rim.index(dot) for dot in puzzle.pockets.values()]
    return [(b - a) % len(rim) for a, b in pairwise([*places, places[0]])]


def around(puzzle, reach):
    """For each pocket, the gaps on either side of it."""
    ring = gaps(puzzle) * 3
    return [tuple(ring[n - reach : n + reach]) for n in range(14, 28)]


def excess(puzzles, merits):
    """By how many standard errors calling the pocket of most merit beats chance."""
    hits = 0
    for puzzle in puzzles:
        scores = merits(puzzle)
        best = max(scores)
        hits += (scores[pockets.LETTERS.index(puzzle.answer)] == best) / scores.count(best)
    return (hits / len(puzzles) - CHANCE) / sqrt(CHANCE * (1 - CHANCE) / len(puzzles))


def learnt(lessons, clues):
    """Rate each pocket by how often one with the same clue was the answer."""
    seen = defaultdict(Counter)
    for puzzle in lessons:
        for letter, clue in zip(pockets.LETTERS, clues(puzzle), strict=True):
            seen[clue][letter == puzzle.answer] += 1
    rates = {clue: (was[True] + 1) / (was.total() + 14) for clue, was in seen.items()}
    return lambda puzzle: [rates.get(clue, CHANCE) for clue in clues(puzzle)]


HUNCHES = {
    "the loneliest": lambda puzzle: [sum(near) for near in around(puzzle, 1)],
    "the most crowded": lambda puzzle: [-sum(near) for near in around(puzzle, 2)],
    "the most lopsided": lambda puzzle: [abs(a - b) for a, b in around(puzzle, 1)],
    "the most central": lambda puzzle: [-abs(a - b) for a, b in around(puzzle, 1)],
}
CLUES = {
    "letter": lambda puzzle: pockets.LETTERS,
    "two gaps": lambda puzzle: around(puzzle, 1),
    "four gaps": lambda puzzle: around(puzzle, 2),
    "every gap": lambda puzzle: around(puzzle, 7),
}


def test_fourteen_pockets_are_spread_evenly_and_off_the_route(puzzles):
    for puzzle in puzzles:
        rim, between = puzzle.table.rim, gaps(puzzle)
        assert len(between) == 14
        assert sum(between) == len(rim)  # Lettered once round, and none on a corner.
        assert 2 <= min(between) >= max(between) - 1
        assert set(puzzle.pockets.values()) & set(puzzle.route) == {puzzle.route[-1]}


def test_pockets_do_not_fit_where_too_much_of_the_rim_is_barred():
    table = Table(10, 7, Box(2, 2, 4, 3))
    assert pockets.fitting(table, (1, 0), [(4, 0)]).any()
    assert not pockets.fitting(table, (1, 0), [(5, 0), (6, 0), (7, 0)]).any()


@pytest.mark.parametrize("hunch", HUNCHES)
def test_no_hunch_about_the_spacing_beats_chance_even_on_a_known_day(puzzles, hunch):
    tier = len(puzzles) // 7
    for some in (puzzles, puzzles[:tier], puzzles[-tier:]):
        assert excess(some, HUNCHES[hunch]) < 3


@pytest.mark.parametrize("clue", CLUES)
def test_nothing_learnt_from_half_the_boards_beats_chance_on_the_rest(puzzles, clue):
    lessons, trials = puzzles[0::4] + puzzles[1::4], puzzles[2::4] + puzzles[3::4]
    assert excess(trials, learnt(lessons, CLUES[clue])) < 3


def best_possible(odds_on):
    """The exact rate of a caller who knows the weekday, the spacing, and how spreads are dealt."""
    dealt = defaultdict(float)
    for tier, boards in enumerate(grades.tiers()):
        for image in (board.facing(heading) for board in boards for heading in DIAGONALS[2:]):
            (*earlier, answer), length = image.route(), len(image.table.rim)
            weights = pockets.fitting(image.table, answer, earlier) * odds_on(tier, length)
            dealt[tier, length] += weights / weights.sum()
    # A spread with a symmetry has fewer turns, and as many more pockets that look alike.
    hits = sum(
        counts[turns].max() * len(turns) / 14
        for (_, length), counts in dealt.items()
        for turns in lookalikes(length)
    )
    return hits / sum(counts.sum() for counts in dealt.values())


@cache
def lookalikes(length):
    alike = defaultdict(list)
    for number, spread in enumerate(pockets.even_spreads(length)):
        twice = f"{spread:0{length}b}" * 2
        alike[min(twice[n : n + length] for n in range(length))].append(number)
    return list(alike.values())


def test_a_perfect_caller_gains_little_from_the_spacing_and_would_gain_much_at_equal_odds():
    balanced, equal = best_possible(schedule.odds_on), best_possible(lambda tier, length: 1.0)
    print(f"Calling by the spacing alone: {balanced:.1%}; at equal odds: {equal:.1%}")
    assert balanced < CHANCE + 0.012
    assert equal > 2 * CHANCE
