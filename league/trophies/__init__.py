"""Trophies: `figures` are counted, `catalogue` says what they earn, and `cabinets` keeps both."""
