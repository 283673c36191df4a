"""Elo's formula, in whole points."""

FIRST_RATING = 1000
K = 32


def points_won(winner: int, loser: int) -> int:
    """Return what passes from one rating to the other. One number, so that none is made or lost."""
    expected = 1 / (1 + 10 ** ((loser - winner) / 400))
    return round(K * (1 - expected))
