"""The services under seeded faults. docs/faults.md describes it."""
