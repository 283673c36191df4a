"""How many live tables a server holds. docs/scale.md gives the method."""
