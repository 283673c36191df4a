"""Laying out a rating chart. Places are percentages, so that it fills a box of any shape."""

import math
from itertools import count

from poolsite.common.fields import Fields

_MOST_RULES = 5


def lay_out(history: list[Fields]) -> Fields:
    """Space the points by racks played, between round ratings."""
    ratings: list[int] = [point["rating"] for point in history]
    steps = (digit * int(10**power) for power in count(1) for digit in (1, 2, 5))
    for step in steps:
        low, high = (min(ratings) - 1) // step * step, math.ceil((max(ratings) + 1) / step) * step
        if high - low <= _MOST_RULES * step:
            break

    def height(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 2)

    points = [
        {
            **point,
            "x": round(100 * point["racks"] / history[-1]["racks"], 2),
            "y": height(point["rating"]),
        }
        for point in history
    ]
    reach = 100 / (len(points) - 1)
    return {
        "points": [{**point, "left": round(point["x"] - reach / 2, 2)} for point in points],
        "reach": round(reach, 2),
        "line": " ".join(f"{point['x']},{point['y']}" for point in points),
        "rules": [{"rating": rating, "y": height(rating)} for rating in range(low, high + 1, step)],
    }
