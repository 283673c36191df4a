"""Chalk mode: scoring the route that a player drew against the ball's real one."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.bounce.logic.table import Point

MAX_STROKES = 40
MAX_POINTS = 600  # In all the strokes together.
SAMPLES = 200
HALF_MARKS = 0.3  # The mean distance that scores 50.

Strokes = Sequence[Sequence[Point]]
Floats = NDArray[np.float64]


def mean_distance(drawing: Strokes, route: Sequence[Point]) -> float:
    """Return the distance between a drawing and the route, averaged in both directions.

    One direction would not do: a scribble is near all of the route, and a stub is all near it.
    """
    drawn = np.array([leg for stroke in drawing for leg in pairwise(stroke)], float)
    real = np.array(list(pairwise(route)), float)
    strays, omissions = distances(_samples(drawn), real), distances(_samples(real), drawn)
    return float(strays.mean() + omissions.mean()) / 2


def score(distance: float) -> int:
    """Mark out of 100. The curve is flat at first, which forgives an unsteady hand."""
    return round(100 * float(0.5 ** (distance / HALF_MARKS) ** 2))


def distances(points: ArrayLike, segments: ArrayLike) -> Floats:
    """Return how far each point is from the nearest segment."""
    starts, ends = np.asarray(segments, float).transpose(1, 0, 2)
    spans = ends - starts
    offsets = np.asarray(points, float)[:, None] - starts
    shares = (offsets * spans).sum(axis=2) / np.maximum((spans * spans).sum(axis=1), 1e-12)
    apart = offsets - shares.clip(0, 1)[..., None] * spans
    return np.asarray(np.linalg.norm(apart, axis=2).min(axis=1))


def _samples(segments: Floats) -> Floats:
    """Space points evenly by length, so that the speed of the hand does not count."""
    spans = segments[:, 1] - segments[:, 0]
    lengths = np.maximum(np.linalg.norm(spans, axis=1), 1e-9)
    ends = lengths.cumsum()
    along = (np.arange(SAMPLES) + 0.5) * ends[-1] / SAMPLES
    on = ends.searchsorted(along)
    return np.asarray(segments[on, 1] - spans[on] * ((ends[on] - along) / lengths[on])[:, None])
