"""Spectators, chat and calls."""
