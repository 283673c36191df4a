"""The actions that a client may name, the same over HTTP and over a socket."""

import secrets
from abc import abstractmethod
from typing import Any

from rest_framework import serializers

from game.services import admission, fields, reads, states, tables
from game.services.fields import CommandId, Fields, Layout, Number, WholeNumber, Word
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

    code = Word(default=None, allow_null=True, help_text="A room's code.")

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

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Shoot(player_id, fields.stroke_of(given), given["call"])


class Choose(Action):
    """Take one of the snapshot's choices."""

    option = Word()

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Choose(player_id, given["option"])


class Concede(Action):
    """Give up the rack. A race goes on to its next."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Concede(player_id)


class Arrange(Action):
    """In free practice, lay the table out."""

    balls = Layout()

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Arrange(player_id, given["balls"])


class Undo(Action):
    """In free practice, take back the last shot or arrangement."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Undo(player_id)


ACTIONS: dict[str, type[Action]] = {
    "sit": Sit,
    "leave_table": LeaveTable,
    "start_game": StartGame,
    "place_cue": PlaceCue,
    "shoot": Shoot,
    "choose": Choose,
    "concede": Concede,
    "arrange": Arrange,
    "undo": Undo,
}
NAMES = ("get_status", *reads.READS, "pot_chance", *ACTIONS)


def unknown_action() -> Refusal:
    return Refusal(Code.UNKNOWN_ACTION, f"The actions are {', '.join(NAMES)}.")


def perform(table_id: int, player_id: int, action: type[Action], sent: Fields) -> News:
    given = fields.read(action, sent)
    code = given.get("code")
    invited = bool(code) and not admission.is_admitted(states.find(table_id), player_id)
    if code and invited:
        admission.room_for(player_id, code, table_id)
    return tables.submit(
        table_id,
        action.command(player_id, given),
        player_id,
        command_id=given["command_id"],
        version=given["version"],
        invited=invited,
    )
