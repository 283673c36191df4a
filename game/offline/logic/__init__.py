"""A table with no server: the core as a browser runs it. docs/offline.md has the whole story."""
