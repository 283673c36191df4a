import json
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from accounts.management.base import whole_number
from game.management import selfplay
from game.management.compiling import ready_engine
from game.management.progress import with_progress
from game.physics.features import COURSES
from game.rules import GAMES, NotOnOffer, read_house_rules


class Command(BaseCommand):
    help = "Have a simple potting player play itself. Exits with 1 if a rack stalls."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", type=str.lower, choices=GAMES, required=True)
        parser.add_argument("--racks", type=whole_number(1, 1_000_000), default=20, metavar="N")
        parser.add_argument("--style", help="casual or tournament; default: the game's own")
        parser.add_argument("--obstacles", type=str.lower, choices=COURSES)
        parser.add_argument("--seed", type=int, default=0, metavar="N")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, game: str, racks: int, seed: int, **options: Any) -> None:
        given = {rule: options[rule] for rule in ("style", "obstacles") if options[rule]}
        try:
            house = read_house_rules(game, given)
        except NotOnOffer as fault:
            raise CommandError(str(fault)) from fault
        ready_engine(self.stderr)
        tally = selfplay.Tally()
        for number in with_progress(range(racks), "Playing", racks):
            selfplay.play_rack(game, house, Random(f"{seed}/{number}"), tally)

        figures = tally.as_json()
        lines = (f"{name.replace('_', ' ')}: {value}" for name, value in figures.items())
        self.stdout.write(json.dumps(figures) if options["json"] else "\n".join(lines))
        if stalled := racks - sum(tally.wins):
            raise CommandError(f"Racks not finished after {selfplay.MOST_MOVES} moves: {stalled}.")
