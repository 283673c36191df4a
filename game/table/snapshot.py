"""A table as everyone sees it. docs/api.md describes each field."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from game.rules import placement
from game.rules.rack import Rack, Standing
from game.table import matches
from game.table.state import (
    HOLD_TIME,
    IDLE_LIMIT,
    PRESENT_WITHIN,
    Match,
    Phase,
    Seat,
    TableState,
    Terms,
)

Json = dict[str, Any]


def describe(state: TableState, now: float) -> Json:
    live, last = state.live_match, state.match
    shown = None if state.phase is Phase.WAITING else last
    # The balls on show belong to their match's terms; the stake on offer is the next match's.
    played = shown.terms if shown else state.terms
    offered = live.terms if live else state.terms
    rack = shown.rack if shown else _display_rack(played)
    winner = shown.result.winner if shown and shown.result else None
    return {
        "game": played.game,
        "game_title": played.rules.title,
        "phase": state.phase.value,
        "access": state.access.value,
        "seats": [
            seat and {**_seat(state, index, seat, shown, now), "pot_chance": offered.shows_chance_to(seat.person)} for index, seat in enumerate(state.seats)
        ],
        "winner": winner,
        "balls": {ball: list(place) for ball, place in rack.balls.items()},
        **_turn(live),
        **_clock(live, now),
        "time_limit": offered.move_time,
        "stake": offered.stake,
        "pool": 2 * live.terms.stake if live else 0,
        "last_shot": shown and _verdict(shown),
        "potted_order": [pot.ball for pot in rack.down],
        "moves": rack.shots,
        "round": state.round if shown else 0,
        "result": last and _result(last),
        "match": {"race_to": 1, "racks": [int(winner == 0), int(winner == 1)], "winner": winner},
        "seed": last
        and {"hash": matches.seed_hash(last.seed), "value": last.seed if last.result else None},
        "config": {
            "table": played.size,
            "ball_size": played.ball_size,
            "cloth": played.cloth,
            "display": [played.display_width, played.display_height],
            "pot_chance": offered.pot_chance,
            "min_balance": state.terms.min_balance,
            "hold_time": HOLD_TIME,
            "present_within": PRESENT_WITHIN,
            "geometry": _geometry(played),
        },
    }


def seconds(span: float) -> float:
    return round(max(0.0, span), 2)


def _seat(state: TableState, index: int, seat: Seat, shown: Match | None, now: float) -> Json:
    standing = shown.terms.rules.standing(shown.rack, index) if shown else Standing()
    idle_left = min(IDLE_LIMIT, seat.acted_at + IDLE_LIMIT - now)
    return {
        "username": seat.person.name,
        "rank": seat.person.rank,
        "balance": seat.person.balance,
        "avatar": seat.person.avatar,
        "idle": seconds(now - seat.seen_at),
        "group": standing.group,
        "score": standing.score,
        "balls_left": list(standing.balls_left),
        "pocket": standing.pocket,
        "time_fouls": shown.time_fouls[index] if shown else 0,
        "ready": seat.agreed == state.terms.stake,
        "seat_expires_in": None if state.live_match else seconds(idle_left),
    }


def _turn(live: Match | None) -> Json:
    """Say what may be done now."""
    if live is None:
        nothing = dict.fromkeys(("turn", "in_hand", "placement", "required_pocket"))
        return {**nothing, "targets": [], "choices": []}
    rack, rules = live.rack, live.terms.rules
    return {
        "turn": rack.turn,
        "in_hand": rack.in_hand and rack.in_hand.value,
        "placement": rack.in_hand and asdict(placement.area(live.terms.geometry, rack.in_hand)),
        "required_pocket": rules.standing(rack, rack.turn).pocket,
        "targets": list(rules.targets(rack)),
        "choices": [],
    }


def _clock(live: Match | None, now: float) -> Json:
    if live is None:
        return {"time_left": None, "clock_starts_in": 0.0}
    return {
        "time_left": seconds(min(live.terms.move_time, live.deadline - now)),
        "clock_starts_in": seconds(live.rest_at - now),
    }


def _verdict(match: Match) -> Json | None:
    verdict = match.verdict
    if verdict is None:
        return None
    return {
        "seat": verdict.seat,
        "foul": verdict.foul and verdict.foul.value,
        "explanation": verdict.explanation.format(*match.names),
        "potted": list(verdict.potted),
    }


def _result(match: Match) -> Json | None:
    result = match.result
    if result is None:
        return None
    return {
        "reason": result.ending.value,
        "winner": None if result.winner is None else match.names[result.winner],
        "pool": 2 * match.terms.stake,
        "explanation": result.explanation.format(*match.names),
    }


@lru_cache(maxsize=64)
def _display_rack(terms: Terms) -> Rack:
    return matches.opening_rack(terms, seed="0")


@lru_cache(maxsize=64)
def _geometry(terms: Terms) -> Json:
    return terms.geometry.as_json()
