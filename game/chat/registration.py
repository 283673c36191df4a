"""Registers chat's actions, its part of a table's socket, and its personal data."""

from accounts import players
from accounts.personal_data import services as personal_data
from game.chat import heartbeat as chat_heartbeat
from game.chat.actions import CALLING, CHAT_ACTIONS
from game.chat.consumers import ChatSocket
from game.chat.models import Caller
from game.chat.services import guest_merge, retention
from game.play import hooks
from game.play.consumers import heartbeat, table
from game.play.services import actions


def register() -> None:
    actions.SIDE_ACTIONS.update(CHAT_ACTIONS)
    actions.SOCKET_ACTIONS.update(CALLING)
    table.EXTENSIONS.append(ChatSocket)
    heartbeat.HANDLERS.append(chat_heartbeat.beat)
    hooks.audience_models.append(Caller)
    hooks.sweeps.append(retention.sweep)
    players.renamed.connect(guest_merge.note_rename)
    players.inherited.connect(guest_merge.inherit)
    personal_data.on_export(retention.export)
    personal_data.on_deletion(retention.forget)
