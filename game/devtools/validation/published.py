"""Published values that the engine must agree with. TP numbers are David Alciatore's proofs."""

import math
from typing import NamedTuple

MATHAVAN_2009 = "Mathavan, Jackson and Parkin 2009"
MATHAVAN_2014 = "Mathavan, Jackson and Parkin 2014"

HALF_BALL_DEFLECTION = 33.67  # degrees; TP 3.3

# TP A.14: degrees of throw at each of the cuts, for a stun shot at each speed in m/s.
THROW_CUTS = (10, 30, 45, 60)
THROW = {
    0.447: (1.44, 4.72, 4.95, 4.62),
    1.341: (1.44, 3.55, 2.77, 2.32),
    3.129: (1.44, 1.70, 1.13, 0.89),
}

# TP A.31: degrees of squirt at half a radius of side, by the ratio of ball mass to end mass.
SQUIRT = {15: 3.466, 40: 1.446}

# Mathavan, Jackson and Parkin 2009, measured on snooker cloth.
ROLLING_DECELERATION = (0.124, 0.126)  # m/s²
SLIDING_FRICTION = (0.178, 0.245)

PROFESSIONAL_BREAK = 10.7  # m/s; Onoda
FIRM_STROKE_LENGTHS = 4  # WPA equipment specification


class Collision(NamedTuple):
    """A rolling snooker ball's cut, in m/s and degrees, with results once sliding has ended."""

    speed: float
    cut: float
    cue_speed: float
    object_speed: float
    cue_angle: float


# Mathavan, Jackson and Parkin 2014, measured.
COLLISIONS = (
    Collision(1.539, 33.83, 0.816, 0.836, 35.96),
    Collision(1.032, 26.36, 0.520, 0.629, 33.20),
    Collision(1.364, 40.52, 0.925, 0.700, 30.50),
    Collision(1.731, 46.50, 1.275, 0.787, 27.97),
    Collision(0.942, 18.05, 0.365, 0.581, 29.86),
)


def ball_friction(slip_speed: float) -> float:
    """TP A.14."""
    return 0.009951 + 0.108 * math.exp(-1.088 * slip_speed)


def rebound_speed(speed: float) -> float:
    """A snooker ball's speed just after rolling square into a cushion, for 0.28 to 3.5 m/s."""
    return -0.0877 * speed**2 + 1.131 * speed - 0.0953
