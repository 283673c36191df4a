"""The shapes of a table's requests and responses."""
