"""The API routes for solo play."""
