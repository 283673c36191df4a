"""Who else is at a table, and what they say: spectators, chat and calls."""

from game.services.company.records import export, forget, sweep
from game.services.company.shuns import are_blocked, blocked_with

__all__ = ["are_blocked", "blocked_with", "export", "forget", "sweep"]
