"""A table's state, to and from its rows."""

from django.db import IntegrityError, transaction

from accounts import avatars
from accounts.models import Player
from game import models
from game.services import presence
from game.table import deadlines, storage
from game.table.refusals import Code, Refusal
from game.table.state import Access, Match, Person, Seat, TableState


def find(table_id: int, *, lock: bool = False) -> models.Table:
    tables = models.Table.objects.select_for_update(no_key=True) if lock else models.Table.objects
    try:
        return tables.get(pk=table_id)
    except models.Table.DoesNotExist:
        raise Refusal(Code.NOT_FOUND, f"There is no table {table_id}.") from None


def person(player_id: int) -> Person:
    return _person(Player.objects.select_related("wallet").get(pk=player_id))


def load(table: models.Table) -> TableState:
    match = storage.load(table.match_state, Match) if table.match_state else None
    state = TableState(table.terms, Access(table.access), round=table.round, match=match)
    for row in table.seats.select_related("player__wallet"):
        seat = Seat(_person(row.player), row.agreed, row.acted_at, presence.seen_at(row))
        state = state.with_seat(row.index, seat)
    return state


def save(table: models.Table, before: TableState, after: TableState, now: float) -> None:
    """Store `after` as the table's next version."""
    for index, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        if old and new and old.person.id == new.person.id:
            if new != old:
                table.seats.filter(index=index).update(agreed=new.agreed, acted_at=new.acted_at)
        elif old:
            table.seats.filter(index=index).delete()
    # After all the leaving, since a player may be back in the other seat.
    for index, seat in after.sitters():
        if (old := before.seats[index]) is None or old.person.id != seat.person.id:
            _take_seat(table, index, seat, after.terms.is_timed)

    table.version += 1
    table.round = after.round
    table.match_state = after.match and storage.dump(after.match)
    if after.match is None:
        table.match = None
    table.phase = after.phase.value
    table.due_at = deadlines.next_due(after, now)
    table.save(update_fields=["version", "round", "match_state", "match", "phase", "due_at"])


def _take_seat(table: models.Table, index: int, seat: Seat, is_timed: bool) -> None:
    player_id = seat.person.id
    try:
        with transaction.atomic():
            table.seats.create(
                index=index,
                player_id=player_id,
                is_timed=is_timed,
                agreed=seat.agreed,
                acted_at=seat.acted_at,
                seen_at=seat.seen_at,
            )
    except IntegrityError as error:
        other = (
            models.Table.objects.filter(seats__player=player_id, seats__is_timed=True).first()
            or "another table"
        )
        raise Refusal(
            Code.SEATED_ELSEWHERE, f"You have a seat at {other}. Leave it first."
        ) from error
    table.spectators.filter(player=player_id).delete()


def _person(player: Player) -> Person:
    name = player.username
    return Person(player.pk, name, player.wallet.balance, player.rank, avatars.address(name))
