"""Drills solved offline. The server replays the strokes, and enters stars but never a record."""

from typing import Any

from django.db import transaction
from rest_framework import serializers

from game.services import fields, today
from game.services.fields import Fields, Flag, Word
from game.services.solo import booths, records
from game.solo import goals, tables
from game.solo.goals import Kind
from game.solo.one_stroke import STARS_WITHIN, stars_for
from game.table import machine
from game.table.commands import Shoot
from game.table.refusals import Code, Refusal

# A miss puts the balls back, so more attempts than these would tell nothing.
MOST_STROKES = max(STARS_WITHIN.values()) + 1


class OfflineDrill(serializers.Serializer[Any]):
    key = Word()
    hinted = Flag(default=False, help_text="Whether the player had seen the stroke.")
    strokes = serializers.ListField(
        child=fields.StrokeForm(),
        min_length=1,
        max_length=MOST_STROKES,
        help_text="The attempts in order, or the last of them.",
    )


def enter(player_id: int, sent: Fields) -> Fields:
    """Return the stars that the player now has. Sending a solve again changes nothing."""
    given = fields.read(OfflineDrill, sent)
    drill = goals.find(Kind.DRILL, given["key"], today.number())
    state = tables.seated(drill)
    for stroke in map(fields.stroke_of, given["strokes"]):
        if state.live_match:
            state = machine.step(state, Shoot(tables.PLAYER.id, stroke), 0.0).state
    assert state.match is not None
    if not drill.finish(state.match.rack).solved:
        raise Refusal(Code.INVALID, "strokes: None of these solves the drill.")
    with transaction.atomic():
        booths.lock([player_id], [Kind.DRILL])
        record = records.with_goal(player_id, drill)
        is_hinted = given["hinted"] or records.set_for(record, drill).setting.hinted
        stars = stars_for(None if is_hinted else state.match.shots)
        if stars > record.stars:
            record.stars = stars
            record.save()
            records.report(player_id)
    return {"key": drill.key, "stars": record.stars}
