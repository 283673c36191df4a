"""Tables, seats, matches, shots and the logs."""

from game.play.models.access import Admission, MuteOrBlock
from game.play.models.admin_log import HouseAction
from game.play.models.matches import LogEntry, Match, Shot
from game.play.models.tables import Seat, Spectator, Table

__all__ = [
    "Admission",
    "HouseAction",
    "LogEntry",
    "Match",
    "MuteOrBlock",
    "Seat",
    "Shot",
    "Spectator",
    "Table",
]
