"""Registers the task that keeps open lobby pages up to date."""

from game.jobs import periodic
from game.lobby import consumers


def register() -> None:
    periodic.register("lobby", 1.0, consumers.refresh)
