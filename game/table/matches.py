"""How a match begins and ends."""

import hashlib
from dataclasses import replace

from game.rules.rack import Rack
from game.table.state import Match, Result, Seat, TableState, Terms
from game.table.steps import Event, Happening, Settle, Step, TakeStakes


def seed_hash(seed: str) -> str:
    """Return what is shown at the start, to prove at the end that the seed was fixed by then."""
    return hashlib.sha256(seed.encode()).hexdigest()


def opening_rack(terms: Terms, seed: str) -> Rack:
    """Rack the balls. Seat 0 breaks if the seed is even."""
    return terms.rules.rack_up(terms.geometry, seed, breaker=int(seed, 16) % 2)


def begin(state: TableState, first: Seat, second: Seat, seed: str, now: float) -> Step:
    match = Match(
        terms=state.terms,
        names=(first.person.name, second.person.name),
        seed=seed,
        rack=opening_rack(state.terms, seed),
        rest_at=now,
        deadline=now + state.terms.move_time,
    )
    # Each agreement is good for one stake.
    seats = (replace(first, agreed=None), replace(second, agreed=None))
    return Step(
        replace(state, seats=seats, round=state.round + 1, match=match),
        (Event(Happening.STARTED, match.rack.turn),),
        (TakeStakes(match, (first.person.id, second.person.id)),),
    )


def end(state: TableState, match: Match, result: Result, now: float) -> Step:
    state = replace(state, match=replace(match, result=result))
    for index, seat in state.sitters():
        state = state.with_seat(index, replace(seat, acted_at=max(now, match.rest_at)))
    return Step(state, (Event(Happening.ENDED, result.winner),), (Settle(result),))
