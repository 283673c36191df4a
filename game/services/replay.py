"""Playing a stored match again from its log, with the rules and without the state machine."""

import math
from dataclasses import replace
from typing import Any

from game import models, physics
from game.physics import ENGINE_VERSION, Stroke, simulate
from game.rules.placement import BadPlacement
from game.rules.rack import Rack, Verdict
from game.services import films
from game.table import matches, storage
from game.table.steps import Event, Happening
from game.table.terms import Mode, Terms

# Maths libraries differ in their last bit, so a shot played on another machine may too.
TOLERANCE = 1e-6


class Mismatch(Exception):
    pass


class Replay:
    def __init__(self, match: models.Match) -> None:
        self.terms = storage.load(match.terms, Terms)
        self.rules, self.geometry, self.seed = self.terms.rules, self.terms.geometry, match.seed
        self.rack = storage.load(match.opening, Rack)
        is_current = match.engine_version == ENGINE_VERSION
        if is_current and self.rack != matches.opening_rack(self.terms, match.seed):
            raise Mismatch("its rack is not the one that its seed gives")
        self.shots = iter(match.shots.order_by("number"))
        self.breaker = self.rack.turn
        self.won: list[int] = []  # The winners of the racks before this one.
        self.history: list[Rack] = []
        self.ends: list[int | None] = []

    @property
    def winner(self) -> int | None:
        """Who has won the race on the table, if anyone has."""
        last = self.rack.winner
        is_won = last is not None and self.won.count(last) + 1 == self.terms.house.race_to
        return last if is_won else None

    def follow(self, event: Event) -> None:
        rack = self.rack
        if self.terms.mode is Mode.PRACTICE and event.what in (Happening.SHOT, Happening.ARRANGED):
            self.history.append(rack)
        match event:
            case Event(what=Happening.PLACED, point=tuple(point)):
                self.rack = self._place(point)
            case Event(what=Happening.SHOT):
                self.rack = self._shoot(next(self.shots, None))
            case Event(what=Happening.TIME_FOUL):
                self.rack = self.rules.time_foul(self.geometry, rack).rack
            case Event(what=Happening.CHOSE, option=str(option)):
                if option not in (choice.name for choice in self.rules.choices(rack)):
                    raise Mismatch(f"{option} was chosen when it was not on offer")
                self.rack = self.rules.choose(self.geometry, rack, option).rack
            case Event(what=Happening.CONCEDED, seat=int(seat)):
                self.rack = replace(rack, winner=1 - seat)
            case Event(what=Happening.ARRANGED, balls=dict(balls)):
                self.rack = self.rules.set_up(self.geometry, self.seed, balls, None)
            case Event(what=Happening.UNDID):
                self.rack = self.history.pop()
            case Event(what=Happening.PUT_BACK):
                self.rack = matches.opening_rack(self.terms, self.seed)
            case Event(what=Happening.RACKED):
                self._rack_again()
            case Event(what=Happening.ENDED):
                self.ends.append(event.seat)

    def _rack_again(self) -> None:
        winner = self.rack.winner
        if winner is None or self.winner is not None:
            raise Mismatch("a rack was begun when none was due")
        self.won.append(winner)
        self.rack = matches.later_rack(self.terms, self.seed, len(self.won), self.breaker, winner)
        self.breaker = self.rack.turn

    def _place(self, point: physics.Point) -> Rack:
        if self.rack.in_hand is None:
            raise Mismatch("the cue ball was moved without ball in hand")
        try:
            return self.rules.place_cue(self.geometry, self.rack, point)
        except BadPlacement as fault:
            raise Mismatch(f"the cue ball was placed against the rules ({fault})") from fault

    def _shoot(self, shot: models.Shot | None) -> Rack:
        if shot is None:
            raise Mismatch("a shot in its log is missing")
        rack, record = self.rack, shot.record
        if storage.load(shot.before, Rack) != rack:
            raise Mismatch(f"shot {shot.number} does not start where play had left the balls")
        if shot.engine_version == ENGINE_VERSION:
            stroke = storage.load(shot.stroke, Stroke)
            features = self.rules.features(self.geometry, rack)
            again = simulate(self.geometry, rack.balls, stroke, features=features)
            if not _agree(again.as_json(), record):
                raise Mismatch(f"shot {shot.number} is not what its stroke gives")
        ruling = self.rules.judge(self.geometry, rack, films.outcome_of(shot), films.call_of(shot))
        given, due = storage.load(shot.verdict, Verdict), ruling.verdict
        if (given.seat, given.foul, given.potted) != (due.seat, due.foul, due.potted):
            raise Mismatch(f"shot {shot.number} has a verdict that its events do not give")
        return ruling.rack


def _agree(a: Any, b: Any) -> bool:
    """Compare two JSON values, with numbers to within TOLERANCE."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_agree(a[key], b[key]) for key in a)
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(map(_agree, a, b))
    if isinstance(a, int | float) and isinstance(b, int | float):
        return math.isclose(a, b, rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    return bool(a == b)
