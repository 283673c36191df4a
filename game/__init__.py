"""The game: a pure core (`physics`, `rules`, `table`, `ai`) and the Django app that hosts it."""
