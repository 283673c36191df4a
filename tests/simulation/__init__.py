"""The services under seeded faults. docs/contributing.md describes it."""
