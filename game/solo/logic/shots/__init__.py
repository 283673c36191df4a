"""Whatever is solved in one stroke: the tutorial, drills, trick shots, daily shots and puzzles."""
