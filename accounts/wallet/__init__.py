"""The ledger: whole coins, moved only by transfers from one account to another."""
