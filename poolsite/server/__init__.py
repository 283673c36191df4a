"""The server process: daphne, the channel layers, and joining other servers."""
