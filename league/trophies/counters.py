"""What is counted towards trophies, and how a new result joins what is there."""

import operator
from collections.abc import Callable, Mapping

Counts = Mapping[str, float]

# Each result adds to these.
_TOTALS = (
    "wins", "wins_over_players", "ranked_wins", "staked_wins", "tournament_wins", "pots", "banks",
    "kicks", "combinations", "long_pots", "break_and_runs", "clean_wins", "whitewashes",
    "wins_over_aces", "bounce_boards",
)  # fmt: skip
# The best so far, so that saying one twice changes nothing.
_BESTS = (
    "visit", "pots_at_once", "snooker_break", "career", "games_won",
    "tutorial_steps", "drills", "tricks", "dailies", "daily_streak", "puzzles", "minute_pots",
    "perfect_run", "run_tables",
)  # fmt: skip
_TIMES = ("clearance_seconds",)
_JOINS: Mapping[str, Callable[[float, float], float]] = {
    **dict.fromkeys(_TOTALS, operator.add),
    **dict.fromkeys(_BESTS, max),
    **dict.fromkeys(_TIMES, min),
}
_WON = "won:"


def won(game: str) -> str:
    """Name the total of racks won at one game."""
    return f"{_WON}{game}"


def is_a_time(name: str) -> bool:
    """Say whether less is better."""
    return name in _TIMES


def joined(kept: Counts, results: Counts) -> dict[str, float]:
    counts = dict(kept)
    for name, value in results.items():
        join = operator.add if name.startswith(_WON) else _JOINS[name]
        if value:
            counts[name] = join(counts[name], value) if name in counts else value
    if games := sum(name.startswith(_WON) for name in counts):
        counts["games_won"] = games
    return counts
