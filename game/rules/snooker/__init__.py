"""Snooker: its balls, what can be seen past them, and the two styles."""
