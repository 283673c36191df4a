"""Tournaments. Each change locks its tournament's row, before any table, player or wallet."""

from game.tournaments.audit import mismatches
from game.tournaments.services.entries import export, forget
from game.tournaments.services.stages import sweep

__all__ = ["export", "forget", "mismatches", "sweep"]
