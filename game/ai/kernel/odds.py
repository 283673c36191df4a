"""Winning odds: the chance of clearing the table first, or of holding a lead in points."""

import math

from game.physics.kernel.compiler import compiled

_MOST_MISSES = 40


@compiled
def rack_race(load: float, rival_load: float, is_shared: bool) -> float:
    """Return the chance that the player at the table clears first.

    A player's load is the number of misses expected of them: the mean of a Poisson count. With the
    same balls to pot, an even number of misses wins, though a pot never quite ceases to matter.
    With their own balls, it is enough to miss no more often than the rival.
    """
    if is_shared:
        return 0.5 + 0.5 / (1.0 + load) ** 2
    mine, theirs = math.exp(-load), math.exp(-rival_load)
    winning, rival_still_going = 0.0, 1.0
    for misses in range(1, _MOST_MISSES):
        winning += mine * rival_still_going
        rival_still_going -= theirs
        if rival_still_going < 1e-5:
            break
        mine, theirs = mine * load / misses, theirs * rival_load / misses
    return winning


@compiled
def points_race(lead: float, left: float, visit: float) -> float:
    """Return the chance that a lead holds, with `left` points to come in visits of some size.

    The tails are fat, so that a player far ahead or behind still cares about each point.
    """
    z = lead / (0.5 + math.sqrt(left * (1.0 + visit)))
    return 0.5 + 0.5 * z / math.sqrt(0.7 + z * z)
