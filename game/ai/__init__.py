"""The computer player, the coach, and the aids that judge a stroke by playing it.

All of it is pure and seeded, like the rest of the core.
"""
