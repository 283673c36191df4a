"""The actions that a client may name, the same over HTTP and over a socket."""

import secrets
from abc import abstractmethod
from typing import Any

from rest_framework import serializers

from game.physics import PhysicsError, Stroke
from game.services import fields, states, tables
from game.services.fields import Call, CommandId, Fields, Number, WholeNumber
from game.services.news import News
from game.table import commands
from game.table.commands import Command
from game.table.refusals import Code, Refusal


def new_seed() -> str:
    return secrets.token_hex(16)


class Action(serializers.Serializer[Any]):
    command_id = CommandId(default=None, allow_null=True, help_text="Applied at most once.")
    version = WholeNumber(
        default=None, allow_null=True, help_text="Refused unless the table is at this version."
    )

    @staticmethod
    @abstractmethod
    def command(player_id: int, given: Fields) -> Command: ...


class Sit(Action):
    """Take a free seat, and agree to the stake for the first rack."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Sit(states.person(player_id))


class LeaveTable(Action):
    """Give up the seat. During a rack this is a surrender."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Leave(player_id)


class StartGame(Action):
    """Agree to the stake. Once both players have, the stakes are taken and the balls racked."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Start(player_id, new_seed())


class PlaceCue(Action):
    """Move the cue ball while it is in hand."""

    x = Number(help_text="Metres.")
    y = Number(help_text="Metres.")

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.PlaceCue(player_id, (given["x"], given["y"]))


class Shoot(Action, fields.StrokeForm):
    """Play a stroke from where the cue ball lies."""

    call = Call(required=False, allow_null=True, help_text="Ignored where nothing is called.")

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Shoot(player_id, fields.stroke_of(given))


ACTIONS: dict[str, type[Action]] = {
    "sit": Sit,
    "leave_table": LeaveTable,
    "start_game": StartGame,
    "place_cue": PlaceCue,
    "shoot": Shoot,
}
READS = ("get_status", "test_session", "pot_chance")


def unknown_action() -> Refusal:
    return Refusal(Code.UNKNOWN_ACTION, f"The actions are {', '.join([*READS, *ACTIONS])}.")


def perform(table_id: int, player_id: int, action: type[Action], sent: Fields) -> News:
    given = fields.read(action, sent)
    return tables.submit(
        table_id,
        action.command(player_id, given),
        player_id,
        command_id=given["command_id"],
        version=given["version"],
    )


def identify(table_id: int, player_id: int) -> Fields:
    """Say who the caller is."""
    seat = states.find(table_id).seats.filter(player=player_id).first()
    person = states.person(player_id)
    return {
        "username": person.name,
        "user_id": person.id,
        "balance": person.balance,
        "rank": person.rank,
        "seat": seat.index if seat else None,
    }
