"""What a command did: the new state, events for the log, and effects for the host to carry out."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from game.physics import Point, Shot, Stroke
from game.rules.rack import Rack, Verdict
from game.table.state import Match, Result, TableState


class Happening(StrEnum):
    SAT = auto()
    STAYED = auto()
    LEFT = auto()
    UNSEATED = auto()
    AGREED = auto()
    STARTED = auto()
    PLACED = auto()
    SHOT = auto()
    TIME_FOUL = auto()
    ENDED = auto()
    AMENDED = auto()


@dataclass(frozen=True)
class Event:
    what: Happening
    seat: int | None = None
    point: Point | None = None


@dataclass(frozen=True)
class TakeStakes:
    match: Match
    player_ids: tuple[int, int]


@dataclass(frozen=True)
class RecordShot:
    before: Rack
    stroke: Stroke
    shot: Shot
    verdict: Verdict


@dataclass(frozen=True)
class Settle:
    result: Result


Effect = TakeStakes | RecordShot | Settle


@dataclass(frozen=True)
class Step:
    """A step without events has changed nothing."""

    state: TableState
    events: tuple[Event, ...] = ()
    effects: tuple[Effect, ...] = ()

    def then(self, advance: Callable[[TableState], "Step"]) -> "Step":
        later = advance(self.state)
        return Step(later.state, self.events + later.events, self.effects + later.effects)
