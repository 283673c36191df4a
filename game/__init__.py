"""The game: a pure core (`physics`, `rules`, `table`) and the Django app that hosts it."""
