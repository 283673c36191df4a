"""The prize pool: entry fees into escrow and out again. An entry is paid at most once."""

from collections import Counter
from collections.abc import Collection, Mapping

from accounts.wallet import ledger
from accounts.wallet.models import Transfer
from game.tournaments.models import Entry, Tournament
from league.pairing.brackets import MIN_PLAYERS
from poolsite.common.errors import Code, Refusal

# Percentages of the pool by place, for a field of at least so many.
SPLITS = {8: (50, 30, 20), 4: (70, 30), 0: (100,)}


def split(count: int) -> tuple[int, ...]:
    return next(shares for least, shares in SPLITS.items() if count >= least)


def possible_splits(max_players: int) -> list[tuple[int, tuple[int, ...]]]:
    """Return each split that a draw may yet bring, after the least field for it, largest first."""
    return [(max(least, MIN_PLAYERS), it) for least, it in SPLITS.items() if least <= max_players]


def prizes(fee: int, places: Mapping[int, int]) -> dict[int, int]:
    """Share the pool out by seed. Those who tie share the prizes of the places that they fill.

    The coins that rounding leaves over go one each to the best placed, and then the best seeded.
    """
    pool, shares, tied = fee * len(places), split(len(places)), Counter(places.values())
    won = {
        seed: pool * sum(shares[place - 1 : place - 1 + tied[place]]) // (100 * tied[place])
        for seed, place in places.items()
    }
    best_first = sorted(places, key=lambda seed: (places[seed], seed))
    for seed in best_first[: pool - sum(won.values())]:
        won[seed] += 1
    return won


def key(entry_id: int, leg: str) -> str:
    return f"entry:{entry_id}:{leg}"


def take_fee(tournament: Tournament, entry: Entry) -> None:
    if tournament.escrow_id is None:
        return
    try:
        ledger.transfer(
            key(entry.pk, "fee"),
            source=entry.player.wallet_id,
            target=tournament.escrow_id,
            amount=tournament.fee,
            reason=Transfer.Reason.ENTRY_FEE,
            memo=tournament.name,
        )
    except ledger.NotEnoughCoins as error:
        raise Refusal(Code.LOW_BALANCE, f"You cannot pay the entry fee. {error}") from error


def refund(tournament: Tournament, entries: Collection[Entry]) -> None:
    _pay(tournament, dict.fromkeys(entries, tournament.fee), Transfer.Reason.FEE_REFUND)


def pay_prizes(tournament: Tournament, entries: Collection[Entry]) -> None:
    _pay(tournament, {it: it.prize for it in entries if it.prize}, Transfer.Reason.PRIZE)


def _pay(tournament: Tournament, amounts: Mapping[Entry, int], reason: Transfer.Reason) -> None:
    if tournament.escrow_id is None:
        return
    # What is due to a deleted account goes where its balance went.
    targets = {
        entry: ledger.mint_id() if entry.player.deleted_at else entry.player.wallet_id
        for entry in amounts
    }
    ledger.lock([*targets.values(), tournament.escrow_id])
    for entry, amount in amounts.items():
        ledger.transfer(
            key(entry.pk, "payout"),
            source=tournament.escrow_id,
            target=targets[entry],
            amount=amount,
            reason=reason,
            memo=tournament.name,
        )
