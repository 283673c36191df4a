"""The calendar of the daily games. A day is a number: day 1 is Thursday 1 January 2026."""

from collections.abc import Collection
from random import Random

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)


def weekday(day: int) -> int:
    return (day - 1 + THURSDAY) % 7


def dealt(day: int, weekdays: Collection[int], count: int, seed: str) -> int:
    """Return which of a grade's `count` boards falls on `day`, one of that grade's `weekdays`.

    A board comes again only after every other, so each round has the same order.
    """
    weeks, rest = divmod(day - 1, 7)
    earlier = weeks * len(weekdays) + sum(weekday(1 + n) in weekdays for n in range(rest))
    return Random(seed).sample(range(count), count)[earlier % count]


def streak(solved: Collection[int], today: int) -> int:
    """Count the days running that were solved. Today does not break it until it is over."""
    last = today if today in solved else today - 1
    first = last
    while first in solved:
        first -= 1
    return last - first


def longest_streak(solved: Collection[int]) -> int:
    return max((streak(solved, day) for day in solved if day + 1 not in solved), default=0)
