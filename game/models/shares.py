"""Links to shots and matches."""
