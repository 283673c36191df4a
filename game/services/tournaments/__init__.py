"""Tournaments. Each change locks its tournament's row, before any table, player or wallet."""

from game.services.tournaments.audit import mismatches
from game.services.tournaments.entries import export, forget
from game.services.tournaments.stages import sweep

__all__ = ["export", "forget", "mismatches", "sweep"]
