"""Clearing away guests who have not come back."""


def sweep(now: float) -> None:
    pass
