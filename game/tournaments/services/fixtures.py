"""One fixture at a table: calling its players, starting its match, and taking the result."""

from contextlib import suppress

from django.db.models import Exists, OuterRef, Q, QuerySet

from game.play.models import Match, Seat, Table
from game.play.services import actions, states, tables
from game.rules import GAMES
from game.table.commands import Amend, Leave, Start
from game.table.config import Mode
from game.table.state import Access, Ending
from game.tournaments.models import Bout, Entry, Tournament
from poolsite.common.errors import Refusal

NO_SHOW_WAIT = 240.0  # Less than IDLE_LIMIT, so that whoever sat at once still has their seat.
LINGER = 120.0  # Seconds for which a table stays open after its match, for the handshake.


def in_need(now: float) -> QuerySet[Bout]:
    """Return the bouts for which `tend` has something to do."""
    both_sit = [Exists(Seat.objects.filter(table=OuterRef("table"), index=i)) for i in (0, 1)]
    unstarted = Q(match=None) & (
        Q(due_at__lte=now)
        | Q(*both_sit)
        | Q(table=None)
        | Q(table__match__isnull=False)
        | Q(table__access__in=(Access.LOCKED, Access.CLOSED))
    )
    gone = Q()
    for seat in ("first", "second"):
        gone |= Q(**{f"{seat}__state": Entry.State.RETIRED})
        gone |= Q(**{f"{seat}__player__is_active": False})
    undecided = Q(ending="") & (unstarted | gone | Q(match__ended_at__isnull=False))
    lingered = ~Q(ending="") & Q(due_at__lte=now)
    return Bout.objects.filter(undecided | lingered, due_at__isnull=False)


def of_player(player_id: int) -> QuerySet[Bout]:
    """Return the bouts that a player has to sit down for, or is playing."""
    own = Q(first__player=player_id) | Q(second__player=player_id)
    waiting = Bout.objects.filter(own, ending="", due_at__isnull=False, table__isnull=False)
    return waiting.order_by("due_at")


def lock_tables(tournament: Tournament) -> None:
    """Lock them all at once, since what follows may lock ratings or wallets between two."""
    table_ids = tournament.bouts.values("table")
    own = Table.objects.select_for_update(no_key=True).filter(pk__in=table_ids)
    list(own.order_by("pk").values_list("pk"))


def call(bout: Bout, now: float) -> None:
    """Give the bout a new table, unless one of its players has gone."""
    _close_table(bout)
    bout.match = None
    if any(entry.is_gone for entry in bout.entries):
        _forfeit(bout, [not entry.is_gone for entry in bout.entries], Bout.Ending.RETIRED)
        return
    tournament = bout.tournament
    bout.table = Table.objects.create(
        name=f"{tournament.name} · {bout.title}",
        mode=Mode.TOURNAMENT.value,
        game=tournament.game,
        size=GAMES[tournament.game].sizes[0],
        house_rules=tournament.house_rules,
        ranked=tournament.ranked,
        tournament_id=tournament.pk,
        pair=[entry.player_id for entry in bout.entries],
        stake=0,
        min_balance=0,
    )
    bout.due_at = now + NO_SHOW_WAIT
    bout.save()


def tend(bout: Bout, now: float) -> None:
    if bout.ending:
        _close_table(bout)
        bout.save()
        return
    table = bout.table
    if match_id := bout.match_id or (table and table.match_id):
        _follow_match(bout, match_id, now)
    elif table is None or table.access != Access.OPEN or any(e.is_gone for e in bout.entries):
        call(bout, now)
    else:
        _await_players(bout, table, now)


def call_off(bout: Bout) -> None:
    _close_table(bout)
    bout.ending = bout.ending or Bout.Ending.CANCELLED
    bout.save()


def _await_players(bout: Bout, table: Table, now: float) -> None:
    seats = states.load(table).seats
    present = [seat is not None and seat.is_present(now) for seat in seats]
    if all(present):
        with suppress(Refusal):  # A seat has lapsed this very moment.
            tables.submit(table.pk, Start(bout.first.player_id, actions.new_seed()))
            bout.match_id = states.find(table.pk).match_id
            bout.save()
    elif bout.due_at is not None and now >= bout.due_at:
        _forfeit(bout, present, Bout.Ending.NO_SHOW)


def _follow_match(bout: Bout, match_id: int, now: float) -> None:
    for entry in bout.entries:
        if entry.is_gone and bout.table_id:
            with suppress(Refusal):  # They have left already.
                tables.submit(bout.table_id, Leave(entry.player_id))
    match = bout.match = Match.objects.get(pk=match_id)
    if match.ended_at is None:
        bout.save()
    elif match.winner is not None:
        bout.ending = Bout.Ending.WON if match.ending == Ending.WON else Bout.Ending.WALKOVER
        bout.winner, bout.due_at = match.winner, now + LINGER
        bout.save()
    elif match.ending == Ending.ABANDONED and bout.was_abandoned:
        _forfeit(bout, [False, False], Bout.Ending.DOUBLE_FORFEIT)
    else:
        # Losing both players at once is more often the network's doing than theirs.
        bout.was_abandoned |= match.ending == Ending.ABANDONED
        call(bout, now)


def _forfeit(bout: Bout, remains: list[bool], ending: Bout.Ending) -> None:
    _close_table(bout)
    bout.winner = remains.index(True) if any(remains) else None
    bout.ending = ending if any(remains) else Bout.Ending.DOUBLE_FORFEIT
    bout.save()


def _close_table(bout: Bout) -> None:
    if bout.table_id:
        Table.objects.filter(pk=bout.table_id).update(access=Access.CLOSED)
        tables.submit(bout.table_id, Amend())
    bout.table = bout.due_at = None
