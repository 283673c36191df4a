"""The strokes that the planner thinks of. Geometry proposes them, and the engine disposes."""
