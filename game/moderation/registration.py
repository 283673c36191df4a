"""Registers the report action, and the retention and personal data of reports."""

from accounts import players
from accounts.personal_data import services as personal_data
from game.chat.services import retention as chat_retention
from game.moderation import retention
from game.moderation.actions import Report
from game.play.services import actions


def register() -> None:
    actions.SIDE_ACTIONS["report"] = Report
    chat_retention.EXPIRING.append(retention.expired)
    players.inherited.connect(retention.inherit)
    personal_data.on_export(retention.export)
    personal_data.on_deletion(retention.forget)
