"""A player for tests, who searches the real engine for a pot and so finishes a rack quickly."""

import math

from game.physics import CUE, Stroke, simulate, table_geometry
from game.rules.facts import Facts

BLACK = "8"
SPEEDS = (2.0, 3.0, 4.5)
# How far the aim may be off, in radians, for a stroke to count as having a margin.
MARGIN = 0.0015


def choose_stroke(snapshot):
    """Return the `angle` and `speed` of a legal pot, or else of a stroke that loses nothing."""
    geometry = table_geometry(snapshot["config"]["table"], snapshot["config"]["ball_size"])
    balls = {ball: tuple(place) for ball, place in snapshot["balls"].items()}

    def worth(angle, speed):
        stroke = Stroke.rounded(angle, speed, 0, 0, 0)
        return _worth(snapshot, Facts.of(simulate(geometry, balls, stroke)))

    best = (-math.inf, None)
    # Each move tries slightly different speeds, or a position could repeat for ever.
    pace = 1 + snapshot["moves"] % 7 / 20
    speeds = [pace * speed for speed in SPEEDS] if snapshot["moves"] else (7.0, 8.0)
    for angle in _angles(geometry, balls, snapshot["targets"]):
        for speed in speeds:
            value = worth(angle, speed)
            if value * 3 > best[0]:
                value += sum(
                    worth(angle + side * MARGIN, speed * (1 + side * 0.02)) for side in (-1, 1)
                )
                best = max(
                    best, (value, {"angle": angle, "speed": speed}), key=lambda pair: pair[0]
                )
        # No pot on the break has a margin, so a safe break will do.
        if best[0] >= (6 if snapshot["moves"] else 3):
            break
    return best[1]


def _worth(snapshot, facts):
    """2 for a pot, 1 for a legal hit, 0 for a foul, and much less for losing the rack."""
    targets = snapshot["targets"]
    open_table = snapshot["seats"][snapshot["turn"]]["group"] is None
    clean = facts.first_hit in targets and not facts.scratch and not facts.off_table
    clean = clean and (open_table or set(facts.potted) <= set(targets))
    if BLACK in facts.potted + facts.off_table:
        pockets = [pot.pocket for pot in facts.pots if pot.ball == BLACK]
        wins = clean and targets == [BLACK] and snapshot["required_pocket"] in (None, *pockets)
        return 2 if wins else -10
    return (2 if facts.pots else 1) if clean else 0


def _angles(geometry, balls, targets):
    """Yield the ghost-ball aims, each with small corrections for throw, and then a full sweep."""
    x, y = balls[CUE]
    ghosts = []
    for ball in targets:
        bx, by = balls[ball]
        for pocket in geometry.pockets:
            px, py = pocket.entrance
            back = 2 * geometry.ball_radius / math.hypot(px - bx, py - by)
            ghosts.append(math.atan2(by - (py - by) * back - y, bx - (px - bx) * back - x))
    for correction in (0, 0.002, -0.002, 0.005, -0.005):
        yield from (angle + correction for angle in ghosts)
    yield from (step * math.tau / 720 for step in range(720))
