"""The parts of the coach's review: what was tried, why it went as it did, and its grade."""
