"""WebSockets, and the loops that each server process runs."""
