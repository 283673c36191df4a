"""Reports of players, and silencing them."""
