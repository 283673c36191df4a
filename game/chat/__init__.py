"""Spectators, chat messages, and voice and video calls."""
