"""Solo play: the tutorial, drills, trick shots, daily shots, challenges and puzzles."""
