"""A player's turn: placing the cue ball and shooting."""

from dataclasses import replace

from game.physics import Point, Stroke, simulate
from game.rules import placement
from game.table import matches
from game.table.refusals import Code, Refusal
from game.table.seating import own_seat
from game.table.state import Ending, Match, Result, TableState, with_item
from game.table.steps import Event, Happening, RecordShot, Step


def place_cue(state: TableState, player_id: int, point: Point) -> Step:
    match = own_turn(state, player_id)
    if match.rack.in_hand is None:
        raise Refusal(Code.NOT_IN_HAND, "You do not have ball in hand.")
    try:
        rack = placement.place_cue(match.terms.geometry, match.rack, match.rack.in_hand, point)
    except placement.BadPlacement as fault:
        raise Refusal(Code.BAD_PLACEMENT, str(fault)) from fault
    placed = Event(Happening.PLACED, rack.turn, point)
    return Step(replace(state, match=replace(match, rack=rack)), (placed,))


def shoot(state: TableState, player_id: int, stroke: Stroke, now: float) -> Step:
    match = own_turn(state, player_id)
    before, terms = match.rack, match.terms
    shot = simulate(terms.geometry, before.balls, stroke)
    ruling = terms.rules.judge(terms.geometry, before, shot)
    # A shot played before the last has stopped queues behind it on the opponent's screen.
    rest_at = max(now, match.rest_at) + shot.duration
    match = replace(
        match,
        rack=ruling.rack,
        verdict=ruling.verdict,
        rest_at=rest_at,
        deadline=rest_at + terms.move_time,
        time_fouls=with_item(match.time_fouls, before.turn, 0),
    )
    played = Step(
        replace(state, match=match),
        (Event(Happening.SHOT, before.turn),),
        (RecordShot(before, stroke, shot, ruling.verdict),),
    )
    if ruling.rack.winner is None:
        return played
    result = Result(Ending.WON, ruling.rack.winner, ruling.verdict.explanation)
    return played.then(lambda current: matches.end(current, match, result, now))


def own_turn(state: TableState, player_id: int) -> Match:
    index, _ = own_seat(state, player_id)
    match = state.live_match
    if match is None:
        raise Refusal(Code.NO_RACK, "No rack is being played.")
    if match.rack.turn != index:
        raise Refusal(Code.NOT_YOUR_TURN, f"It is {match.names[match.rack.turn]}'s turn.")
    return match
