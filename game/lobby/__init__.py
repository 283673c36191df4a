"""The lobby: the list of tables, rooms and quick play."""
