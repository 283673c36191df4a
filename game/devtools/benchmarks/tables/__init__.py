"""Load test: how many live tables a server can hold."""
