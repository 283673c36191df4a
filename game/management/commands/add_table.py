from argparse import ArgumentParser
from typing import Any

from accounts.management.base import SiteCommand
from game.management import table_options
from game.play.services import house_tables


class Command(SiteCommand):
    help = "Create a house table. The last line printed is its id."

    def add_arguments(self, parser: ArgumentParser) -> None:
        table_options.add_options(parser, show_defaults=True)

    def handle(self, *args: Any, **options: Any) -> None:
        table = house_tables.add_table(**table_options.given(options))
        self.stdout.write(f"Created {table} for a stake of {table.stake:,}. Its id:")
        self.stdout.write(str(table.pk))
