"""What happens at a table when nobody does anything."""

from dataclasses import replace

from game.table import matches
from game.table.seating import call_off, unseat, walk_over
from game.table.state import (
    HOLD_TIME,
    IDLE_LIMIT,
    TIME_FOULS_TO_LOSE,
    Ending,
    Match,
    Result,
    TableState,
    with_item,
)
from game.table.steps import Event, Happening, Step


def next_due(state: TableState) -> float | None:
    """Return the next deadline that no heartbeat can put off."""
    if match := state.live_match:
        return match.deadline
    return min((seat.acted_at + IDLE_LIMIT for _, seat in state.sitters()), default=None)


def expire(state: TableState, now: float) -> Step:
    """Act on the deadlines that have passed. Doing so twice does no more than once."""
    match = state.live_match
    if match is None:
        lapsed = (
            index
            for index, seat in state.sitters()
            if seat.is_gone(now) or now >= seat.acted_at + IDLE_LIMIT
        )
        return unseat(state, *lapsed)

    gone = [index for index, seat in state.sitters() if seat.is_gone(now)]
    anyone_present = any(seat.is_present(now) for _, seat in state.sitters())
    if len(gone) == 2:
        return _abandon(state, match, now)
    # With one player gone and the other away, wait: the other may return, or go too.
    if gone and anyone_present:
        cause = f"was away for {HOLD_TIME:.0f} seconds"
        return walk_over(state, match, gone[0], Ending.ABSENT, cause, now)
    if now < match.deadline:
        return Step(state)

    late = match.rack.turn
    match = _time_foul(match, now)
    fouled = Step(replace(state, match=match), (Event(Happening.TIME_FOUL, late),))
    if match.time_fouls[late] < TIME_FOULS_TO_LOSE:
        return fouled
    if not anyone_present:
        return fouled.then(lambda current: _abandon(current, match, now))
    cause = f"ran out of time {TIME_FOULS_TO_LOSE} times running"
    return fouled.then(
        lambda current: walk_over(current, match, late, Ending.TIME_FOULS, cause, now)
    )


def _time_foul(match: Match, now: float) -> Match:
    late = match.rack.turn
    ruling = match.terms.rules.time_foul(match.rack)
    return replace(
        match,
        rack=ruling.rack,
        verdict=ruling.verdict,
        deadline=now + match.terms.move_time,
        time_fouls=with_item(match.time_fouls, late, match.time_fouls[late] + 1),
    )


def _abandon(state: TableState, match: Match, now: float) -> Step:
    return call_off(state, match, Ending.ABANDONED, "Both players were gone", now)
