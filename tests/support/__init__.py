"""Fixtures and helpers that tests of several features share."""
