"""Candidate strokes for the planner, proposed from geometry and then tested in the engine."""
