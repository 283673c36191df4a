"""Reading a stored shot. Its film is all that a page needs to play it back."""

from typing import Any

from game import models
from game.physics import Event, Outcome
from game.rules.rack import Call
from game.services import searches
from game.table import storage


def film_of(shot: models.Shot) -> dict[str, Any]:
    return searches.film(shot.before["balls"], shot.features, shot.stroke, shot.record)


def outcome_of(shot: models.Shot) -> Outcome:
    record = shot.record
    return Outcome(
        final={ball: at and (at[0], at[1]) for ball, at in record["final"].items()},
        duration=record["duration"],
        events=tuple(Event.from_json(event) for event in record["events"]),
    )


def call_of(shot: models.Shot) -> Call | None:
    return storage.load(shot.call, Call) if shot.call else None
