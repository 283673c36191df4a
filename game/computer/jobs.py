"""The computer at the table: it thinks while the last shot plays, lines up, and plays.

Each stage is kept in the turn's row, so any process can do the next.
"""

import logging
from collections import Counter
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet

from game.ai.player import Move
from game.analysis import searches
from game.computer.logic.moves import LINING_UP, SEAT, aim_of, commands_for
from game.computer.models import ComputerTurn
from game.jobs import clock, job_queue
from game.jobs.worker_pool import Queue
from game.play.models import Table
from game.play.services import broadcast, states, tables
from game.table import computer_turn, seating, storage
from game.table.commands import Command, Concede
from poolsite.common.errors import Code, Refusal

logger = logging.getLogger(__name__)

PATIENCE = 60.0  # It does not play on for a person who has been silent for longer.
MOST_IN_A_ROUND = 4  # Of one person's tables, so that the next person's is soon reached.


def hurry(table_id: int, player_id: int) -> None:
    """Stop waiting for a playback that the person has skipped."""
    now = clock.now()
    state = states.current(table_id)
    seating.own_seat(state, player_id)
    if not state.config.level:
        raise Refusal(Code.NO_COMPUTER, "The computer is not playing at this table.")
    waiting = ComputerTurn.objects.filter(table=table_id, is_lined_up=False, acts_at__gt=now)
    waiting.update(acts_at=now)


class Turns(job_queue.Runner[ComputerTurn]):
    lane, model = Queue.COMPUTER, ComputerTurn

    def wanted(self, now: float) -> QuerySet[ComputerTurn]:
        return ComputerTurn.objects.filter(
            table__seats__player=F("player"), table__seats__seen_at__gte=now - PATIENCE
        )

    def search(self, errand: ComputerTurn) -> job_queue.Search:
        state = states.current(errand.table_id)
        assert state.match is not None
        # A search that has failed would fail again from the same seed.
        seed = f"{computer_turn.seed(state)}/{errand.failures}"
        return searches.move, state.match.config, state.match.rack, seed

    def keep(self, errand: ComputerTurn, found: Any, now: float) -> None:
        errand.move, errand.due_at = found, None
        errand.save(update_fields=["move", "due_at"])

    def give_up(self, errand: ComputerTurn, now: float) -> None:
        with transaction.atomic():
            table = states.find(errand.table_id, lock=True)
            if ComputerTurn.objects.filter(pk=errand.pk).exists():
                _submit(table, errand, Concede(_own_id(table)))

    def advance(self, now: float) -> None:
        super().advance(now)
        ready = self.wanted(now).filter(due_at=None, acts_at__lte=now).order_by("acts_at")
        served: Counter[int] = Counter()
        for turn_id, table_id, player_id in ready.values_list("pk", "table", "player"):
            served[player_id] += 1
            if served[player_id] > MOST_IN_A_ROUND:
                continue
            row = ComputerTurn.objects.filter(pk=turn_id, due_at=None, acts_at__lte=now)
            try:
                with transaction.atomic():
                    table = Table.objects.select_for_update(no_key=True).filter(pk=table_id).first()
                    # Looked at again under the lock: another process may have been quicker.
                    if table and (turn := row.first()):
                        _act(table, turn, now)
            except Exception:
                logger.exception("The computer could not play at table %s", table_id)
                self.fail(row, now, move=None, is_lined_up=False)


def _act(table: Table, turn: ComputerTurn, now: float) -> None:
    move = storage.load(turn.move, Move)
    *placing, playing = commands_for(_own_id(table), move)
    if turn.is_lined_up:
        _submit(table, turn, playing)
        return
    for command in placing:
        _submit(table, turn, command)
    turn.is_lined_up, turn.acts_at = True, now + LINING_UP
    turn.save(update_fields=["is_lined_up", "acts_at"])
    if move.stroke:
        message = broadcast.aim_message(aim_of(move.stroke))
        transaction.on_commit(lambda: broadcast.post(table.pk, message))


def _submit(table: Table, turn: ComputerTurn, command: Command) -> None:
    once = f"{turn.pk}/{turn.failures}/{type(command).__name__}"
    tables.submit(table.pk, command, _own_id(table), command_id=once, version=table.version)


def _own_id(table: Table) -> int:
    return table.seats.get(index=SEAT).player_id
