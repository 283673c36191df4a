"""The coach, match analysis and the chance of potting."""
