"""Vectors as tuples, which the compiler keeps in registers."""

import math

from game.physics.kernel.compiler import compiled

Vector = tuple[float, float, float]

ZERO = (0.0, 0.0, 0.0)
UP = (0.0, 0.0, 1.0)


@compiled
def plus(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@compiled
def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@compiled
def times(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


@compiled
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@compiled
def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@compiled
def norm(a: Vector) -> float:
    return math.sqrt(dot(a, a))


@compiled
def flat(a: Vector) -> Vector:
    """Return `a` as seen from above."""
    return a[0], a[1], 0.0


@compiled
def across(a: Vector, normal: Vector) -> Vector:
    """Return the part of `a` at right angles to the unit vector `normal`."""
    return minus(a, times(normal, dot(a, normal)))
