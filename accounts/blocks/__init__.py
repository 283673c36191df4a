"""Muting and blocking other players."""
