"""The periodic sweep that acts on deadlines. Any number of processes may run it at once."""

import logging

from django.db.models import Q

from accounts.models import Player
from game.jobs import clock
from game.play import hooks
from game.play.models import Seat, Table
from game.play.services import guests, own_tables, presence, tables
from game.table.commands import Tick
from game.table.config import HOLD_TIME, WAIT_TIME
from game.table.state import Phase
from poolsite.common import outages, rate_limits
from poolsite.common.errors import Refusal

logger = logging.getLogger(__name__)


def sweep() -> None:
    rate_limits.forget_the_quiet()
    presence.current.flush()
    now = clock.now()
    presence.forget_spectators(now)
    _expire_tables(now)
    for job in (own_tables.clear_away, *hooks.sweeps, guests.sweep):
        try:
            job(now)
        except Exception:
            logger.exception("Could not sweep for %s", job.__module__)


def _expire_tables(now: float) -> None:
    due = set(Table.objects.filter(due_at__lte=now).values_list("pk", flat=True))
    silent = Q(is_timed=True, seen_at__lte=now - HOLD_TIME) | Q(seen_at__lte=now - WAIT_TIME)
    people = Seat.objects.exclude(player__kind=Player.Kind.COMPUTER)
    # In a rack, silence has no effect until it is that player's turn.
    awaited = ~Q(is_timed=True, table__phase=Phase.PLAYING)
    for index in (0, 1):
        awaited |= Q(index=index, table__match_state__rack__turn=index)
    deserted = people.filter(silent, awaited).values_list("table", flat=True)
    for table_id in sorted(due.union(deserted)):
        try:
            tables.submit(table_id, Tick())
        except Refusal:
            continue  # The table has just been deleted.
        except Exception as error:
            if outages.is_outage(error):
                raise
            # One bad table must not stop the clocks of the rest.
            logger.exception("Could not sweep table %s", table_id)
