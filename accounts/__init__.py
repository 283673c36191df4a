"""Players, their ways of signing in, and their coins."""
