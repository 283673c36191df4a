"""The planner's inner loops, compiled in the same way as the engine's."""
