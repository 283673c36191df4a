"""Downloading a player's own data, and deleting their account."""
