"""Working a bounce puzzle out from what its player is shown."""

from math import dist

from game.bounce.logic.paths import trace
from game.bounce.logic.table import Box, Table


def work_out(game):
    """Return the route, the letter of the first pocket that the ball reaches, and the others."""
    board = game["board"]
    table = Table(board["width"], board["height"], Box(**board["block"]))
    route = [board["entry"]]
    for contact in trace(table, board["entry"], board["heading"]):
        route.append(list(contact))
        for letter, pocket in board["pockets"].items():
            if dist(pocket, contact) <= 0.3:
                return route, letter, sorted(board["pockets"].keys() - {letter})
        assert len(route) < 8, "The ball never drops"
    raise AssertionError
