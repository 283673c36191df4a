"""Playing alone. Like the rest of the core, it is pure: days, times and seeds are arguments."""
