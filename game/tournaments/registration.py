"""Registers the tournaments' sweep and personal data."""

from accounts.personal_data import services as personal_data
from accounts.personal_data.services import Stage
from game.play import hooks
from game.tournaments.services import entries, stages


def register() -> None:
    hooks.sweeps.append(stages.sweep)
    personal_data.on_export(entries.export)
    personal_data.on_deletion(entries.forget, Stage.WITHDRAW)
