"""The billiards engine: a layout and a stroke go in, and a record of the shot comes out."""

from game.physics.coefficients import Coefficient, Coefficients, describe_coefficients
from game.physics.errors import PhysicsError
from game.physics.geometry import (
    MAX_BALL_SIZE,
    MIN_BALL_SIZE,
    STANDARD_BALL_SIZE,
    TABLE_KINDS,
    Geometry,
    Pocket,
    Point,
    table_geometry,
)
from game.physics.stroke import Launch, Stroke

__all__ = [
    "MAX_BALL_SIZE",
    "MIN_BALL_SIZE",
    "STANDARD_BALL_SIZE",
    "TABLE_KINDS",
    "Coefficient",
    "Coefficients",
    "Geometry",
    "Launch",
    "PhysicsError",
    "Pocket",
    "Point",
    "Stroke",
    "describe_coefficients",
    "table_geometry",
]
