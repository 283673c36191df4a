"""Which day it is for the daily games: the same everywhere, changing at midnight UTC."""

from datetime import UTC, date, datetime, time, timedelta

from game.jobs import clock

_DAY_0 = date(2025, 12, 31)


def number() -> int:
    return number_of(clock.wall_now().date())


def number_of(day: date) -> int:
    return (day - _DAY_0).days


def date_of(day: int) -> date:
    return _DAY_0 + timedelta(days=day)


def ends_at(day: int) -> datetime:
    return datetime.combine(date_of(day + 1), time(), UTC)
