"""Reading a stored shot. Its recording is all that a page needs to play it back."""

from typing import Any

from game.physics import Outcome
from game.play import models, playback
from game.rules.rack import Call, Rack
from game.table import storage
from game.table.config import TableConfig


def recording_of(shot: models.Shot) -> dict[str, Any]:
    recording = playback.recording(shot.before["balls"], shot.features, shot.stroke, shot.record)
    if shot.before.get("progress"):  # A goal may change its table between two shots.
        recording["geometry"] = config_of(shot).geometry.as_json()
    return recording


def config_of(shot: models.Shot) -> TableConfig:
    """Return the config with which this very shot was played."""
    return storage.load(shot.match.config, TableConfig).at(storage.load(shot.before, Rack))


def outcome_of(shot: models.Shot) -> Outcome:
    return Outcome.from_json(shot.record)


def call_of(shot: models.Shot) -> Call | None:
    return storage.load(shot.call, Call) if shot.call else None
