"""The power bar's scale. A test checks that it matches static/js/board/state/cue.js."""

SOFTEST, HARDEST = 0.1, 12  # m/s
POWER_CURVE = 2.2


def speed_of(power: float) -> float:
    """Return the speed in m/s at a power from 0 to 1."""
    return SOFTEST + (HARDEST - SOFTEST) * float(power**POWER_CURVE)


def power_of(speed: float) -> float:
    """Return the power that gives a speed, or the nearer end of the bar."""
    share = min(1.0, max(0.0, speed - SOFTEST) / (HARDEST - SOFTEST))
    return float(share ** (1 / POWER_CURVE))
