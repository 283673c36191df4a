"""A program that seeds an empty database with players and tables, and prints their keys."""

import json
import sys

import django
from django.core.management import call_command
from django.db import connection, transaction

django.setup()

from accounts import players, tokens  # noqa: E402
from accounts.models import Account, Player, Transfer  # noqa: E402
from game.play.models import Table  # noqa: E402
from game.play.services import own_tables  # noqa: E402

_BALANCE = 10**6


def seed(count: int, computers: int) -> dict[str, object]:
    if connection.introspection.table_names():
        raise SystemExit("The benchmark needs an empty database.")
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        keys = [tokens.issue(player) for player in _people(2 * count)]
        tables = Table.objects.bulk_create(Table(name="Bench", move_time=300) for _ in range(count))
        return {
            "tables": [(table.pk, keys[2 * n : 2 * n + 2]) for n, table in enumerate(tables)],
            "against_computer": [_against_computer(number) for number in range(computers)],
        }


def _people(count: int) -> list[Player]:
    """Register players in bulk, with ledger entries that match their balances."""
    mint = Account.objects.create(kind=Account.Kind.MINT, balance=-count * _BALANCE)
    wallets = Account.objects.bulk_create(
        Account(kind=Account.Kind.WALLET, balance=_BALANCE) for _ in range(count)
    )
    Transfer.objects.bulk_create(
        Transfer(
            key=f"opening:{wallet.pk}",
            source=mint,
            target=wallet,
            amount=_BALANCE,
            source_balance=-number * _BALANCE,
            target_balance=_BALANCE,
            reason=Transfer.Reason.OPENING,
        )
        for number, wallet in enumerate(wallets, start=1)
    )
    return Player.objects.bulk_create(
        Player(username=f"player{wallet.pk}", password="!", wallet=wallet) for wallet in wallets
    )


def _against_computer(number: int) -> tuple[int, list[str]]:
    player = players.register(f"solo{number}", None)
    asked = {"game": "8-ball", "mode": "ai", "level": "pro", "house_rules": {"race_to": 7}}
    return own_tables.create(player.pk, asked).table_id, [tokens.issue(player)]


if __name__ == "__main__":
    print(json.dumps(seed(int(sys.argv[1]), int(sys.argv[2]))))
