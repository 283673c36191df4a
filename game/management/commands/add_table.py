from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError

from accounts.management.base import HallCommand, whole_number
from accounts.wallet.ledger import MAX_AMOUNT
from game.models.tables import DEFAULT_MOVE_TIME, DEFAULT_STAKE, MAX_MOVE_TIME, MIN_MOVE_TIME
from game.rules import DEFAULT_GAME, GAMES
from game.services import house


class Command(HallCommand):
    help = "Create a house table. The last line printed is its id."

    def add_arguments(self, parser: ArgumentParser) -> None:
        coins = whole_number(1, MAX_AMOUNT)
        parser.add_argument("--name")
        parser.add_argument("--game", type=str.lower, choices=GAMES, default=DEFAULT_GAME)
        parser.add_argument("--stake", type=coins, default=DEFAULT_STAKE, metavar="N")
        parser.add_argument("--min-balance", type=coins, metavar="N", help="default: the stake")
        parser.add_argument(
            "--move-time",
            type=whole_number(MIN_MOVE_TIME, MAX_MOVE_TIME),
            default=DEFAULT_MOVE_TIME,
            metavar="SECONDS",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        settings = {
            key: options[key] for key in ("name", "game", "stake", "min_balance", "move_time")
        }
        try:
            table = house.add_table(**settings)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        self.stdout.write(f"Created {table} for a stake of {table.stake:,}. Its id:")
        self.stdout.write(str(table.pk))
