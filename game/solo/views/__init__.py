"""The pages for solo play."""
