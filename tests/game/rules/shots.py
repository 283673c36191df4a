"""Racks and shots written as a referee would tell them."""

from game.physics import CUE, Event, Outcome, table_geometry
from game.rules.rack import Pot, Rack

GEOMETRY = table_geometry("9ft", 28)


def rack(balls, *, down=(), shots=5, **fields):
    """Lay out the space-separated `balls` in a row, with seat 0 to shoot."""
    places = {ball: (0.2 + 0.12 * i, 0.3) for i, ball in enumerate([CUE, *balls.split()])}
    pots = tuple(Pot(ball, pocket) for ball, pocket in down)
    return Rack(places, **{"turn": 0, "shots": shots, "down": pots, **fields})


def hits(ball, by=CUE):
    return Event(0, "ball", (by, ball))


def drops(ball, pocket=0):
    return Event(0, "pocket", (ball,), pocket=pocket)


def flies_off(ball):
    return Event(0, "off_table", (ball,))


def bounces(rail, ball=CUE):
    return Event(0, "cushion", (ball,), rail=rail)


def rattles(pocket):
    return Event(0, "cushion", (CUE,), pocket=pocket)


def outcome(before, *events):
    gone = {event.balls[0] for event in events if event.type in ("pocket", "off_table")}
    final = {ball: None if ball in gone else place for ball, place in before.balls.items()}
    return Outcome(final, 1.0, events)
