"""A table as a state machine: (state, command, now) -> (state, events, effects)."""
