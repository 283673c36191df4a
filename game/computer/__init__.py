"""Playing against the computer: its turns, and the career."""
