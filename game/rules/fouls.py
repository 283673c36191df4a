"""The fouls that several games share. Each check returns the offence, or None."""

from typing import NamedTuple

from game.physics import CUE, Geometry, Point
from game.rules.facts import Facts, Play
from game.rules.rack import Foul, Zone
from game.rules.wording import ball_list

FROZEN = 5e-4  # m; a ball this near a cushion or another ball is touching it.
BALLS_TO_A_CUSHION = 4  # On a break that pots nothing.


class Offence(NamedTuple):
    foul: Foul
    deed: str  # What the shooter did, to follow their name.


OUT_OF_TIME = Offence(Foul.TIME, "ran out of time")
NO_CONTACT = Offence(Foul.NO_CONTACT, "hit no ball")
NO_CUSHION = Offence(Foul.NO_CUSHION, "sent no ball to a cushion or a pocket after the hit")


def stray_ball(facts: Facts, jumps: bool) -> Offence | None:
    """Find a ball that went where it may not, whatever was hit."""
    if facts.off_table:
        return Offence(Foul.OFF_TABLE, f"drove {ball_list(facts.off_table)} off the table")
    if facts.scratch:
        return Offence(Foul.SCRATCH, "potted the cue ball")
    if facts.jumped and not jumps:
        return Offence(Foul.JUMP, "jumped over a ball")
    return None


def weak_break(facts: Facts) -> bool:
    return not facts.pots and len(facts.cushioned - {CUE}) < BALLS_TO_A_CUSHION


def behind_the_string(geometry: Geometry, place: Point) -> bool:
    return place[0] < geometry.head_string


def hit_in_the_kitchen(play: Play) -> Offence | None:
    geometry, rack, facts, _ = play
    if rack.in_hand is not Zone.KITCHEN or not facts.first_hits:
        return None
    if not all(behind_the_string(geometry, rack.balls[ball]) for ball in facts.first_hits):
        return None
    # The proof of crossing is a touch on something beyond the string, as every obstacle is.
    if any(
        (event.x is not None and event.x >= geometry.head_string)
        or event.type in ("obstacle", "portal")
        for event in facts.before_hit
    ):
        return None
    return Offence(Foul.KITCHEN, f"hit the {facts.first_hit} without leaving the kitchen")


def no_fresh_cushion(play: Play) -> Offence | None:
    """Apply the cushion rule, not counting a cushion for a ball that was frozen to it."""
    geometry, rack, facts, _ = play
    if facts.pots:
        return None
    for event in facts.from_hit:
        if event.type not in ("cushion", "obstacle"):
            continue
        ball, rail = event.balls[0], event.rail
        if rail is None or _gap(geometry, rack.balls[ball], rail) > FROZEN:
            return None
        # A cue ball that went out to a ball in the open has left its cushion and come back.
        hit = rack.balls[facts.first_hits[0]]
        if ball == CUE and _gap(geometry, hit, rail) > 2 * geometry.ball_radius:
            return None
    if facts.cushioned:
        return Offence(Foul.NO_CUSHION, "reached only the cushion that the ball was frozen to")
    return NO_CUSHION


def _gap(geometry: Geometry, place: Point, rail: int) -> float:
    x, y = place
    return (y, geometry.length - x, geometry.width - y, x)[rail] - geometry.ball_radius
