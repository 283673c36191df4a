"""Moving a site from SQLite to PostgreSQL. See docs/moving.md."""


class MoveError(Exception):
    pass
