"""The values that every game is played with."""

from dataclasses import dataclass
from enum import StrEnum

from game.physics import Point


class Zone(StrEnum):
    """Where a cue ball in hand may be put."""

    TABLE = "table"
    KITCHEN = "kitchen"


class Foul(StrEnum):
    SCRATCH = "scratch"
    OFF_TABLE = "off_table"
    NO_CONTACT = "no_contact"
    WRONG_BALL = "wrong_ball"
    OPPONENTS_BALL = "opponents_ball"
    TIME = "time"


@dataclass(frozen=True)
class Pot:
    ball: str
    pocket: int


@dataclass(frozen=True)
class Rack:
    """A rack between two shots. The cue ball is always among `balls`."""

    balls: dict[str, Point]
    turn: int
    in_hand: Zone | None = None
    shots: int = 0
    groups: tuple[str | None, str | None] = (None, None)
    down: tuple[Pot, ...] = ()
    winner: int | None = None

    @property
    def waiting(self) -> int:
        """The seat of the player who is not at the table."""
        return 1 - self.turn


@dataclass(frozen=True)
class Verdict:
    """What the referee said. `explanation` stands `{0}` and `{1}` for the players' names."""

    seat: int
    explanation: str
    foul: Foul | None = None
    potted: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    rack: Rack


@dataclass(frozen=True)
class Standing:
    """How one player stands in a rack."""

    group: str | None = None
    score: int = 0
    balls_left: tuple[str, ...] = ()
    pocket: int | None = None
