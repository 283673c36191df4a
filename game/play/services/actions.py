"""The actions that a client may name, the same over HTTP and over a socket."""

import secrets
from abc import abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from rest_framework import serializers

from game.analysis import coach, pot_chance
from game.chat.actions import CALLING, CHAT_ACTIONS
from game.computer import jobs as computer_jobs
from game.play.services import admission, reads, snapping, states, tables
from game.play.services.snapshots import Snapshot
from game.table import commands
from game.table.commands import Command
from poolsite.common import fields
from poolsite.common.errors import Code, Refusal
from poolsite.common.fields import CommandId, Fields, Layout, Number, WholeNumber, Word


def new_seed() -> str:
    return secrets.token_hex(16)


class Action(serializers.Serializer[Any]):
    command_id = CommandId(default=None, allow_null=True, help_text="Applied at most once.")
    version = WholeNumber(
        default=None, allow_null=True, help_text="Refused unless the table is at this version."
    )

    @classmethod
    @abstractmethod
    def perform(cls, table_id: int, player_id: int, given: Fields) -> Snapshot: ...


class Order(Action):
    """An action that is just a command to the table."""

    @staticmethod
    @abstractmethod
    def command(player_id: int, given: Fields) -> Command: ...

    @classmethod
    def perform(cls, table_id: int, player_id: int, given: Fields) -> Snapshot:
        return tables.submit(table_id, cls.command(player_id, given), player_id, **_once(given))


class Sit(Action):
    """Take a free seat, and agree to the stake for the first rack."""

    code = Word(default=None, allow_null=True, help_text="A room's code.")

    @classmethod
    def perform(cls, table_id: int, player_id: int, given: Fields) -> Snapshot:
        table, code = states.find(table_id), given["code"]
        invited = bool(code) and not admission.is_member(table, player_id)
        if invited:
            admission.room_for(player_id, code, table_id)
        sitting = states.sitting(table, player_id)
        return tables.submit(table_id, sitting, player_id, invited=invited, **_once(given))


class LeaveTable(Order):
    """Give up the seat. During a rack this is a surrender."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Leave(player_id)


class StartGame(Order):
    """Agree to the stake. Once both players have, the stakes are taken and the balls racked."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Start(player_id, new_seed())


class PlaceCue(Order):
    """Move the cue ball while it is in hand."""

    x = Number(help_text="Metres.")
    y = Number(help_text="Metres.")

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.PlaceCue(player_id, (given["x"], given["y"]))


class Shoot(Action, fields.StrokeForm):
    """Play a stroke from where the cue ball lies."""

    snap = snapping.SnapTo(default=None, allow_null=True)

    @classmethod
    def perform(cls, table_id: int, player_id: int, given: Fields) -> Snapshot:
        shoot = commands.Shoot(player_id, fields.stroke_of(given), given["call"])
        if given["snap"]:
            shoot = snapping.snapped(table_id, shoot, given["snap"])
        return tables.submit(table_id, shoot, player_id, **_once(given))


class Choose(Order):
    """Take one of the snapshot's choices."""

    option = Word()

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Choose(player_id, given["option"])


class Concede(Order):
    """Give up the rack. A race goes on to its next."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Concede(player_id)


class Arrange(Order):
    """In free practice, lay the table out."""

    balls = Layout()

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Arrange(player_id, given["balls"])


class Undo(Order):
    """In free practice, take back the last shot or arrangement."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.Undo(player_id)


class ShowMe(Order):
    """Have the snapshot's goal carry a stroke that works. The solve then sets no record."""

    @staticmethod
    def command(player_id: int, given: Fields) -> Command:
        return commands.ShowMe(player_id)


class Hurry(Action):
    """Tell the computer not to wait for the last shot to finish playing."""

    @classmethod
    def perform(cls, table_id: int, player_id: int, given: Fields) -> Snapshot:
        computer_jobs.hurry(table_id, player_id)
        return tables.look(table_id, player_id)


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
    "show_me": ShowMe,
    "hurry": Hurry,
}
# These change nothing, and may take a while. On a socket an answer's type is its question's name.
QUESTIONS: dict[str, Callable[[int, int, Fields], Fields | Future[Fields]]] = {
    "pot_chance": pot_chance.ask,
    "snap": snapping.ask,
    "coach": coach.ask,
}
NAMES = ("get_status", *reads.READS, *QUESTIONS, *ACTIONS, *CHAT_ACTIONS, *CALLING)

Answer = Snapshot | Fields | Future[Fields] | None  # None stands for the table's company.


def unknown_action() -> Refusal:
    anywhere = ", ".join(name for name in NAMES if name not in CALLING)
    return Refusal(
        Code.UNKNOWN_ACTION, f"The actions are {anywhere}; and on a socket, {', '.join(CALLING)}."
    )


def answer(
    name: object, table_id: int, player_id: int, sent: Fields, channel: str | None = None
) -> tuple[str, Answer]:
    """Do what a client asks, and return the answer with its type. A socket gives its channel."""
    match name:
        case "get_status":
            return "snapshot", tables.look(table_id, player_id)
        case str() if name in ACTIONS:
            return "snapshot", perform(table_id, player_id, ACTIONS[name], sent)
        case str() if name in reads.READS:
            return reads.READS[name][0], reads.read(name, table_id, player_id)
        case str() if name in QUESTIONS:
            return name, QUESTIONS[name](table_id, player_id, sent)
        case str() if name in CHAT_ACTIONS:
            dealing, given = CHAT_ACTIONS[name], fields.read(CHAT_ACTIONS[name], sent)
        case str() if name in CALLING and channel:
            dealing, given = CALLING[name], {**fields.read(CALLING[name], sent), "channel": channel}
        case _:
            raise unknown_action()
    return dealing.answer_type, dealing.perform(table_id, player_id, given)


def perform(table_id: int, player_id: int, action: type[Action], sent: Fields) -> Snapshot:
    return action.perform(table_id, player_id, fields.read(action, sent))


def _once(given: Fields) -> Fields:
    return {"command_id": given["command_id"], "version": given["version"]}
