"""The parts of a review: what was tried, why it went as it did, its grade, and the words."""
