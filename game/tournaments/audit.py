"""Checking tournaments: that each fee was taken once and paid once, as the results say."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Q

from accounts.wallet.models import Account, Transfer
from game.tournaments.models import LIVE, Entry, Stage, Tournament
from game.tournaments.services import prize_pool, rows


def mismatches() -> Iterator[str]:
    for tournament in Tournament.objects.select_related("escrow").order_by("pk").iterator():
        for check in (_result_faults, _coin_faults):
            try:
                faults = list(check(tournament))
            except Exception as error:
                faults = [f"what is stored cannot be read ({error!r})"]
            for fault in faults:
                yield f"Tournament {tournament.pk} ({tournament}): {fault}."


def _result_faults(tournament: Tournament) -> Iterator[str]:
    called_fixtures = list(tournament.fixtures.select_related("match"))
    for fixture in called_fixtures:
        if fixture.winner is not None and fixture.match and fixture.match.winner != fixture.winner:
            yield f"the result of its match {fixture.number} is not the one that was played"
    if tournament.stage == Stage.FINISHED:
        field = list(rows.field(tournament))
        places = rows.bracket(tournament, len(field), called_fixtures).places
        prizes = prize_pool.prizes(tournament.fee, places)
        due = {seed: (place, prizes[seed]) for seed, place in places.items()}
        if {entry.seed: (entry.place, entry.prize) for entry in field} != due:
            yield "its places and prizes are not those that its results give"


def _coin_faults(tournament: Tournament) -> Iterator[str]:
    escrow, fee = tournament.escrow, tournament.fee
    if escrow is None:
        if fee:
            yield "it has an entry fee and no escrow"
        return
    held = fee * rows.field(tournament).count() if tournament.stage in LIVE else 0
    if escrow.balance != held:
        yield f"its escrow holds {escrow.balance}, but the fees held come to {held}"

    found = Transfer.objects.filter(Q(source=escrow) | Q(target=escrow))
    moved = {it.key: (it.source_id, it.target_id, it.amount) for it in found}
    mint = Account.objects.filter(kind=Account.Kind.MINT).values_list("pk", flat=True).first()
    for entry in tournament.entries.select_related("player"):
        wallet, due = entry.player.wallet_id, _due(tournament, entry)
        if moved.pop(prize_pool.key(entry.pk, "fee"), None) != (wallet, escrow.pk, fee):
            yield f"{entry.player} did not pay its fee"
        payees = (wallet, mint) if entry.player.deleted_at else (wallet,)
        right = [(escrow.pk, payee, due) for payee in payees] if due else [None]
        if moved.pop(prize_pool.key(entry.pk, "payout"), None) not in right:
            yield f"{entry.player} was not paid exactly the {due} due"
    # The rest are of players who withdrew: a fee in, and the same fee back.
    rest = Counter(moved.values())
    if rest != Counter((target, source, fee) for source, target, _ in rest.elements()):
        yield "it has transfers that belong to no entry"


def _due(tournament: Tournament, entry: Entry) -> int:
    is_refunded = entry.state == Entry.State.DROPPED or tournament.stage == Stage.CANCELLED
    return tournament.fee if is_refunded else entry.prize
