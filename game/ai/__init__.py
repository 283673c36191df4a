"""Judging strokes by playing them. Pure and seeded, like the rest of the core."""
