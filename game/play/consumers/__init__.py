"""WebSocket consumers for a table, and their heartbeat."""
