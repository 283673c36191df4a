from argparse import ArgumentParser
from typing import Any

from accounts import players, tokens
from accounts.management.base import HallCommand, whole_number
from accounts.wallet.ledger import MAX_AMOUNT


class Command(HallCommand):
    help = "Create a player. The last line printed is their API token, which is not shown again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--balance",
            type=whole_number(0, MAX_AMOUNT),
            default=players.OPENING_BALANCE,
            metavar="N",
            help="coins to start with (default: %(default)s)",
        )
        parser.add_argument("--admin", action="store_true", help="make them an admin")
        parser.add_argument("--password", help="without one, only the token signs them in")

    def handle(self, *args: Any, **options: Any) -> None:
        player = players.register(
            options["name"], options["password"], balance=options["balance"], admin=options["admin"]
        )
        if options["admin"] and options["password"]:
            # It is in the shell's history now, so the dashboard asks for another.
            player.password_is_issued = True
            player.save(update_fields=["password_is_issued"])
        self.stdout.write(f"Created {player} with {options['balance']:,} coins. API token:")
        self.stdout.write(tokens.issue(player))
