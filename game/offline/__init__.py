"""Offline play: its pages, and the bundle that a browser downloads."""
