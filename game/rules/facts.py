"""What a referee needs to know of a shot, read from its events."""

from dataclasses import dataclass
from typing import Self

from game.physics import CUE, Outcome
from game.rules.rack import Pot


@dataclass(frozen=True)
class Facts:
    first_hit: str | None
    pots: tuple[Pot, ...]  # Object balls only, in the order they dropped.
    scratch: bool
    off_table: tuple[str, ...]
    cue_rails: frozenset[int]  # The sides of the table that the cue ball touched. Jaws are none.

    @classmethod
    def of(cls, outcome: Outcome) -> Self:
        events = outcome.events
        hits = (ball for e in events if e.type == "ball" and CUE in e.balls for ball in e.balls)
        drops = [
            Pot(e.balls[0], e.pocket) for e in events if e.type == "pocket" and e.pocket is not None
        ]
        return cls(
            first_hit=next((ball for ball in hits if ball != CUE), None),
            pots=tuple(pot for pot in drops if pot.ball != CUE),
            scratch=any(pot.ball == CUE for pot in drops),
            off_table=tuple(e.balls[0] for e in events if e.type == "off_table"),
            cue_rails=frozenset(e.rail for e in events if e.rail is not None and e.balls == (CUE,)),
        )

    @property
    def potted(self) -> tuple[str, ...]:
        return tuple(pot.ball for pot in self.pots)
