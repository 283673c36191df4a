"""Ratings, and the racks that made them."""
