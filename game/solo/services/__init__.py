"""Playing alone: its tables, and each player's progress and records."""
