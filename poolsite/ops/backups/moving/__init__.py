"""Moving a site from SQLite to PostgreSQL. See docs/operations.md."""


class MoveError(Exception):
    pass
