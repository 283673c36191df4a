from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from accounts import players, tokens
from accounts.management.base import SiteCommand, whole_number
from accounts.wallet.ledger import MAX_AMOUNT


class Command(SiteCommand):
    help = "Create a player. The last line printed is their API token, which is not shown again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--balance",
            type=whole_number(0, MAX_AMOUNT),
            metavar="N",
            help=f"coins to start with (default: {players.OPENING_BALANCE}, or 0 for a bot)",
        )
        parser.add_argument("--admin", action="store_true", help="make them an admin")
        parser.add_argument("--bot", action="store_true", help="make a labelled bot account")
        parser.add_argument("--password", help="without one, only the token signs them in")

    def handle(self, *args: Any, **options: Any) -> None:
        name, password, balance = options["name"], options["password"], options["balance"]
        if balance is None:
            balance = 0 if options["bot"] else players.OPENING_BALANCE
        if not options["bot"]:
            player = players.register(name, password, balance=balance, admin=options["admin"])
        elif options["admin"] or password is not None:
            raise CommandError("A bot cannot be an admin, or have a password.")
        else:
            player = players.register_bot(name, balance=balance)
        self.stdout.write(f"Created {player} with {balance:,} coins. API token:")
        self.stdout.write(tokens.issue(player))
