from game.models import bounce, company, shares, solo, tournaments
from game.models.clock import HallClock
from game.models.errands import Analysis, ComputerTurn, Errand, ShotReview
from game.models.house import HouseAction
from game.models.matches import LogEntry, Match, Shot
from game.models.tables import Seat, Spectator, Table

__all__ = [
    "Analysis",
    "ComputerTurn",
    "Errand",
    "HallClock",
    "HouseAction",
    "LogEntry",
    "Match",
    "Seat",
    "Shot",
    "ShotReview",
    "Spectator",
    "Table",
    "bounce",
    "company",
    "shares",
    "solo",
    "tournaments",
]
