"""Auditing stored and exported matches."""
