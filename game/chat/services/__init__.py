"""Who else is at a table, and what they say: spectators, chat and calls."""

from game.chat.services.blocks import are_blocked, blocked_with

__all__ = ["are_blocked", "blocked_with"]
