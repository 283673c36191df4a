"""Sitting down, agreeing to a stake, and getting up."""

from dataclasses import replace

from game.rules.wording import name
from game.table import matches
from game.table.refusals import Code, Refusal
from game.table.state import Access, Ending, Match, Person, Result, Seat, TableState
from game.table.steps import Event, Happening, Step


def own_seat(state: TableState, player_id: int) -> tuple[int, Seat]:
    for index, seat in state.sitters():
        if seat.person.id == player_id:
            return index, seat
    raise Refusal(Code.NOT_SEATED, "You are not sitting at this table.")


def sit(state: TableState, person: Person, now: float) -> Step:
    if state.seat_of(person.id) is not None:
        return _stay(state, person.id, now)
    if state.access is Access.CLOSED:
        raise Refusal(Code.TABLE_CLOSED, "This table is closed.")
    if state.access is Access.LOCKED:
        raise Refusal(Code.TABLE_LOCKED, "This table is locked: nobody new may sit.")
    if all(state.seats):
        raise Refusal(Code.TABLE_FULL, "Both seats are taken.")
    if person.balance < state.terms.min_balance:
        raise Refusal(
            Code.LOW_BALANCE,
            f"You need {state.terms.min_balance:,} coins to sit here, and have {person.balance:,}.",
        )
    index = state.seats.index(None)
    seat = Seat(person, agreed=state.terms.stake, acted_at=now, seen_at=now)
    fresh = replace(state.with_seat(index, seat), round=0, match=None)
    return Step(fresh, (Event(Happening.SAT, index),))


def leave(state: TableState, player_id: int, now: float) -> Step:
    index, _ = own_seat(state, player_id)
    if match := state.live_match:
        return walk_over(state, match, index, Ending.SURRENDER, "left the table", now)
    return Step(state.with_seat(index, None), (Event(Happening.LEFT, index),))


def start(state: TableState, player_id: int, seed: str, now: float) -> Step:
    index, seat = own_seat(state, player_id)
    opponent = state.seats[1 - index]
    stake = state.terms.stake
    if state.live_match:
        raise Refusal(Code.RACK_IN_PROGRESS, "A rack is already being played.")
    if opponent is None:
        raise Refusal(Code.NO_OPPONENT, "The other seat is empty.")
    for person in (seat.person, opponent.person):
        if person.balance < stake:
            raise Refusal(Code.LOW_BALANCE, f"{person.name} cannot pay the stake of {stake:,}.")

    seat = replace(seat, agreed=stake, acted_at=now)
    if opponent.agreed != stake:
        return Step(state.with_seat(index, seat), (Event(Happening.AGREED, index),))
    if not opponent.is_present(now):
        raise Refusal(Code.OPPONENT_AWAY, f"{opponent.person.name} is away, so no stake is taken.")
    first, second = (seat, opponent) if index == 0 else (opponent, seat)
    return matches.begin(state, first, second, seed, now)


def unseat(state: TableState, *indexes: int) -> Step:
    for index in indexes:
        state = state.with_seat(index, None)
    return Step(state, tuple(Event(Happening.UNSEATED, index) for index in indexes))


def walk_over(
    state: TableState, match: Match, loser: int, ending: Ending, cause: str, now: float
) -> Step:
    """End the match against `loser`, and free their seat."""
    winner = 1 - loser
    result = Result(ending, winner, f"{name(loser)} {cause}. {name(winner)} wins by walkover.")
    return matches.end(state, match, result, now).then(lambda ended: unseat(ended, loser))


def call_off(state: TableState, match: Match, ending: Ending, cause: str, now: float) -> Step:
    """End the match with no winner, and free both seats."""
    result = Result(ending, None, f"{cause}, so both stakes went back.")
    return matches.end(state, match, result, now).then(lambda ended: unseat(ended, 0, 1))


def _stay(state: TableState, player_id: int, now: float) -> Step:
    if state.live_match:
        return Step(state)
    index, seat = own_seat(state, player_id)
    stayed = replace(seat, acted_at=max(now, seat.acted_at))
    return Step(state.with_seat(index, stayed), (Event(Happening.STAYED, index),))
