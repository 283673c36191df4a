from game.models.clock import HallClock
from game.models.house import HouseAction
from game.models.matches import LogEntry, Match, Shot
from game.models.tables import Seat, Spectator, Table

__all__ = ["HallClock", "HouseAction", "LogEntry", "Match", "Seat", "Shot", "Spectator", "Table"]
