"""Trophies: `counters` count, `catalogue` says what that earns, and `achievements` stores both."""
