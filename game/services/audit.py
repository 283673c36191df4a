"""Checking stored matches: that the coins, the verdicts and the paths are what they should be."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.db.models import Q

from accounts.wallet.models import Account, Transfer
from game import models
from game.physics import ENGINE_VERSION, Event, Outcome, Stroke, simulate
from game.rules import placement
from game.rules.rack import Rack, Verdict
from game.table import matches, steps, storage
from game.table.state import Ending, Match, Terms
from game.table.steps import Happening

# Maths libraries differ in their last bit, so a shot played on another machine may too.
TOLERANCE = 1e-6


class Mismatch(Exception):
    pass


def stray_escrows() -> Iterator[str]:
    for account in Account.objects.filter(kind=Account.Kind.ESCROW, match=None).exclude(balance=0):
        yield f"Escrow account {account.pk} holds {account.balance} for no match."


def match_faults(match: models.Match) -> Iterator[str]:
    for check in (_check_coins, _check_play):
        try:
            check(match)
        except Mismatch as mismatch:
            yield f"{match}: {mismatch}."
        except Exception as error:
            yield f"{match}: what is stored cannot be read ({error!r})."


def _check_coins(match: models.Match) -> None:
    wallets = (match.player0.wallet_id, match.player1.wallet_id)
    escrow, stake = match.escrow_id, match.stake
    expected = [(wallet, escrow, stake) for wallet in wallets]
    if match.ended_at and match.winner is None:
        expected += [(escrow, wallet, stake) for wallet in wallets]
    elif match.ended_at and match.winner is not None:
        expected.append((escrow, wallets[match.winner], 2 * stake))
    found = Transfer.objects.filter(Q(source=escrow) | Q(target=escrow))
    if Counter(found.values_list("source", "target", "amount")) != Counter(expected):
        raise Mismatch("its transfers are not two stakes and the payout of its result")


def _check_play(match: models.Match) -> None:
    """Play the match again from its log."""
    terms = storage.load(match.terms, Terms)
    rack = storage.load(match.opening, Rack)
    if match.engine_version == ENGINE_VERSION and rack != matches.opening_rack(terms, match.seed):
        raise Mismatch("its rack is not the one that its seed gives")

    shots = iter(match.shots.order_by("number"))
    ends = []
    for stored in match.log.order_by("version").values_list("events", flat=True):
        for event in storage.load(stored, list[steps.Event]):
            if event.what is Happening.PLACED:
                rack = _replay_placement(terms, rack, event)
            elif event.what is Happening.TIME_FOUL:
                rack = terms.rules.time_foul(rack).rack
            elif event.what is Happening.SHOT:
                rack = _replay_shot(terms, rack, next(shots, None))
            elif event.what is Happening.ENDED:
                ends.append(event.seat)
    if next(shots, None):
        raise Mismatch("it has a shot that is not in its log")

    if ends != ([match.winner] if match.ended_at else []):
        raise Mismatch("its result is not the one in its log")
    if rack.winner != (match.winner if match.ending == Ending.WON else None):
        raise Mismatch("its result is not the one that its shots give")
    if match.ended_at is None:
        table = match.table
        if table is None or table.match_id != match.pk:
            raise Mismatch("it is unfinished, and no table is playing it")
        if storage.load(table.match_state, Match).rack != rack:
            raise Mismatch("its table does not show the rack that its shots give")


def _replay_placement(terms: Terms, rack: Rack, event: steps.Event) -> Rack:
    if rack.in_hand is None or event.point is None:
        raise Mismatch("the cue ball was moved without ball in hand")
    try:
        return placement.place_cue(terms.geometry, rack, rack.in_hand, event.point)
    except placement.BadPlacement as fault:
        raise Mismatch(f"the cue ball was placed against the rules ({fault})") from fault


def _replay_shot(terms: Terms, rack: Rack, shot: models.Shot | None) -> Rack:
    if shot is None:
        raise Mismatch("a shot in its log is missing")
    if storage.load(shot.before, Rack) != rack:
        raise Mismatch(f"shot {shot.number} does not start where play had left the balls")
    record = shot.record
    if shot.engine_version == ENGINE_VERSION:
        again = simulate(terms.geometry, rack.balls, storage.load(shot.stroke, Stroke))
        if not _agree(again.as_json(), record):
            raise Mismatch(f"shot {shot.number} is not what its stroke gives")
    outcome = Outcome(
        final={ball: place and (place[0], place[1]) for ball, place in record["final"].items()},
        duration=record["duration"],
        events=tuple(Event.from_json(event) for event in record["events"]),
    )
    ruling = terms.rules.judge(terms.geometry, rack, outcome)
    given = storage.load(shot.verdict, Verdict)
    due = ruling.verdict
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
