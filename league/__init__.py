"""Ratings, records and brackets. It takes plain results, and knows nothing of tables."""
