"""The record of what admins and operators do, written in the transaction that does it."""

import logging

from django.db import transaction

from accounts.models import Player
from game.models import HouseAction, Table

logger = logging.getLogger(__name__)

Admin = Player | None  # None is an operator at the command line.


def record(admin: Admin, action: str, subject: Player | Table, detail: str = "") -> None:
    entry = HouseAction(admin=admin, action=action, detail=detail)
    facts = {"admin": entry.admin_id}
    if isinstance(subject, Player):
        entry.player, facts["player"] = subject, subject.pk
    else:
        entry.table, facts["table"] = f"{subject.name} (id {subject.pk})", subject.pk
    entry.save()
    transaction.on_commit(lambda: logger.info(action, extra=facts))
