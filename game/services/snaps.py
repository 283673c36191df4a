"""Snapping a player's aim to a pot, where the table allows it."""

import math
from dataclasses import asdict, replace
from typing import Any

from rest_framework import serializers

from game.ai import snapping
from game.physics import Stroke
from game.services import chances, fields, states
from game.services.fields import Fields, Number, WholeNumber, Word
from game.table import play, seating
from game.table.refusals import Code, Refusal
from game.table.state import TableState

REACH = math.radians(3)


class SnapTo(serializers.Serializer[Any]):
    """The pot that a stroke is to be snapped to."""

    ball = Word()
    pocket = WholeNumber(min_value=0, max_value=6)
    angle = Number(
        default=None, allow_null=True, help_text="Played if the pot is no longer within reach."
    )


def ask(table_id: int, player_id: int, sent: Fields) -> Fields:
    state = states.current(table_id)
    _require_allowed(state, player_id)
    given = fields.read(chances.Question, sent)
    stroke, match = fields.stroke_of(given), chances.as_asked(state, player_id, given)
    return asdict(snapping.snap(match.terms.rules, match.terms.geometry, match.rack, stroke))


def snapped(table_id: int, player_id: int, stroke: Stroke, to: Fields) -> Stroke:
    """Return the stroke to play for a raw one. The table is not locked while that is found."""
    state = states.current(table_id)
    try:
        match = play.own_shot(state, player_id)
    except Refusal:
        return stroke  # The table will say why, or know it for a command sent twice.
    _require_allowed(state, player_id)
    shown, terms = to["angle"], match.terms
    if shown is not None and abs(math.remainder(shown - stroke.angle, math.tau)) > REACH + 1e-6:
        shown = None
    only = (to["ball"], to["pocket"])
    found = snapping.snap(terms.rules, terms.geometry, match.rack, stroke, only).angle
    angle = next(angle for angle in (found, shown, stroke.angle) if angle is not None)
    return Stroke.rounded(**asdict(replace(stroke, angle=angle)))


def _require_allowed(state: TableState, player_id: int) -> None:
    _, match = seating.own_match(state, player_id)
    if not match.terms.snap:
        raise Refusal(Code.SNAP_OFF, "The aim does not snap at this table.")
