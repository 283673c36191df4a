"""Shared links, and match exports."""
