"""Copies of a whole site: its database and its secret key."""


class BackupError(Exception):
    pass
