"""The rules of solo play. Like the rest of the core it is pure: time and seeds are arguments."""
