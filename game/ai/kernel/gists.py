"""Sorting shots by what a referee would see, so that one of each sort need be judged."""

from game.ai.kernel.records import Attempt, Gist, Identity, Niceties
from game.physics.kernel.compiler import compiled
from game.physics.kernel.records import (
    BALL,
    CUE_BALL,
    CUSHION,
    JUMP_OVER,
    NONE,
    OBSTACLE,
    OFF_TABLE,
    POCKET,
    SQUEEZE,
    Happening,
    Rows,
    Tally,
)

_PRIME = (1 << 50) - 27  # Small enough that mixing in a fact cannot overflow.
_FACT = 4099  # Every fact is less than this.


@compiled
def read_gists(
    turns: Rows[Niceties],
    balls: Rows[Identity],
    tallies: Rows[Tally],
    events: Rows[Happening],
    attempts: Rows[Attempt],
    gists: Rows[Gist],
) -> None:
    """Sum up each shot. An attempt that has no call yet is given the one that it would make."""
    for index in range(len(tallies)):
        tally, attempt, gist = tallies[index], attempts[index], gists[index]
        signature = _read_hit(turns[0], balls, tally, events, gist)
        signature = _read_pots(turns[0], balls, tally, events, attempt, gist, signature)
        if attempt.call_ball == NONE:
            attempt.call_ball = gist.first_hit if gist.potted == NONE else gist.potted
            attempt.call_pocket = gist.pocket
        made = gist.potted == attempt.call_ball and gist.pocket == attempt.call_pocket
        signature = _mixed(signature, 2 * attempt.push_out + (made and gist.potted != NONE))
        if turns[0].nominating:
            signature = _mixed(signature, attempt.call_ball + 1)
        gist.signature = signature


@compiled
def _read_hit(
    turn: Niceties, balls: Rows[Identity], tally: Tally, events: Rows[Happening], gist: Gist
) -> int:
    """Sign which ball was hit first, and the cushions before and after."""
    hit = NONE
    jumped = rails_before = cushions_after = cushioned = 0
    for index in range(tally.first_event, tally.end_event):
        event = events[index]
        if event.event in (BALL, SQUEEZE):
            if hit == NONE and CUE_BALL in (event.ball, event.other):
                hit = event.ball + event.other
        elif event.event in (CUSHION, OBSTACLE):
            if hit == NONE:
                rails_before |= 1 << (event.rail + 1)
            else:
                cushions_after += 1
                cushioned |= 1 << event.ball
        elif event.event == JUMP_OVER:
            # Snooker forbids a jump before the hit, and afterwards only over the ball hit.
            jumped |= 1 if hit == NONE else 2 if event.other == hit else 4
    if hit == NONE:
        gist.first_hit = NONE
        return _mixed(jumped, _count(rails_before >> 1))
    gist.first_hit = balls[hit].piece
    signature = _mixed(8 + jumped, balls[hit].likeness)
    # A ball that was frozen to a cushion may need a second.
    signature = _mixed(signature, min(cushions_after, 2))
    if turn.breaking:
        signature = _mixed(signature, 2 * min(_count(cushioned >> 1), 4) + (cushioned & 1))
    if turn.in_kitchen:
        crossed = (
            2 if tally.reach_before_hit > turn.head_string else int(tally.reach > turn.head_string)
        )
        signature = _mixed(signature, crossed)
    if turn.banking:
        signature = _mixed(signature, rails_before)
    return signature


@compiled
def _read_pots(
    turn: Niceties,
    balls: Rows[Identity],
    tally: Tally,
    events: Rows[Happening],
    attempt: Attempt,
    gist: Gist,
    signature: int,
) -> int:
    """Add to a signature the balls that left the table, in order."""
    gist.potted = gist.pocket = NONE
    for index in range(tally.first_event, tally.end_event):
        event = events[index]
        if event.event not in (POCKET, OFF_TABLE):
            continue
        piece = balls[event.ball].piece
        signature = _mixed(signature, 2 * piece + (event.event == POCKET))
        if event.event == POCKET and piece != CUE_BALL:
            signature = _mixed(signature, event.pocket)
            if gist.potted == NONE or piece == attempt.call_ball:
                gist.potted, gist.pocket = piece, event.pocket
            if turn.banking:
                route = _route(event.ball, tally.first_event, index, events)
                # Without `int`, NumPy in a browser would make the sum 32 bits wide.
                signature = _mixed(signature, 2 * route + int(piece == gist.first_hit))
    return signature


@compiled
def _route(ball: int, first: int, end: int, events: Rows[Happening]) -> int:
    """Sign the rails that a ball touched, and whether it met more than one ball."""
    rails = touches = 0
    for index in range(first, end):
        event = events[index]
        if event.event == CUSHION and event.ball == ball and event.rail != NONE:
            rails |= 1 << event.rail
        elif event.event in (BALL, SQUEEZE) and ball in (event.ball, event.other):
            touches += 1
    return 2 * rails + (touches > 1)


@compiled
def _mixed(signature: int, fact: int) -> int:
    return (signature * _FACT + fact + 1) % _PRIME


@compiled
def _count(bits: int) -> int:
    count = 0
    while bits:
        count, bits = count + 1, bits & (bits - 1)
    return count
