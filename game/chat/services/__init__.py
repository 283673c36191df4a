"""Who else is at a table, and what they say: spectators, chat and calls."""

from game.chat.services.blocks import are_blocked, blocked_with
from game.chat.services.retention import export, forget, sweep

__all__ = ["are_blocked", "blocked_with", "export", "forget", "sweep"]
