"""Tournaments. Each change locks its tournament's row, before any table, player or wallet."""

from game.tournaments.audit import mismatches

__all__ = ["mismatches"]
