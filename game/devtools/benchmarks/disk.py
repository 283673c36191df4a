"""Disk benchmark: a program that plays racks in an empty database, and prints the space used."""

import json
import sys
from random import Random

import django

if __name__ == "__main__":
    django.setup()

from django.core.management import call_command
from django.db import connection

from accounts import players
from game.ai import random_player
from game.computer.logic.moves import commands_for
from game.devtools.selfplay import MOST_MOVES
from game.play.models import Shot
from game.play.services import actions, house_tables, states, tables
from game.rules import GAMES
from game.table.commands import Start


def measure(game: str, racks: int) -> dict[str, float]:
    """Count all that staked, rated matches of one rack leave behind, with its indexes."""
    chance = Random(1)
    seated = [_seat_a_pair(game) for _ in range(racks)]
    bytes_before, shots_before = _bytes_in_use(), Shot.objects.count()
    for table_id, pair in seated:
        _play_a_rack(table_id, pair, chance)
    grown, shots = _bytes_in_use() - bytes_before, Shot.objects.count() - shots_before
    return {
        f"{game}_shots_a_match": shots / racks,
        f"{game}_bytes_a_shot": round(grown / shots),
        f"{game}_bytes_a_match": round(grown / racks),
    }


def _seat_a_pair(game: str) -> tuple[int, list[int]]:
    table_id = house_tables.add_table(game=game, size=GAMES[game].sizes[0], move_time=300).pk
    pair = [players.register(f"at{table_id}seat{seat}", None).pk for seat in (0, 1)]
    for player_id in pair:
        actions.perform(table_id, player_id, actions.ACTIONS["sit"], {})
    return table_id, pair


def _play_a_rack(table_id: int, pair: list[int], chance: Random) -> None:
    for player_id in pair:
        tables.attend(table_id, player_id)
    tables.submit(table_id, Start(pair[0], f"{chance.getrandbits(128):032x}"), pair[0])
    for _ in range(MOST_MOVES):
        state = states.current(table_id)
        if (match := state.live_match) is None:
            return
        move = random_player.next_move(
            state.config.rules, state.config.geometry, match.rack, chance
        )
        shooter = pair[match.rack.turn]
        tables.attend(table_id, shooter)
        for command in commands_for(shooter, move):
            tables.submit(table_id, command, shooter, command_id=f"{chance.getrandbits(128):032x}")
    raise SystemExit("A rack stalled.")


def _bytes_in_use() -> int:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(
                "SELECT (page_count - freelist_count) * page_size "
                "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            )
        else:
            names = ", ".join(connection.introspection.table_names())
            cursor.execute(f"VACUUM FULL {names}")  # A running site reuses the room of dead rows.
            cursor.execute("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")
        return int(cursor.fetchone()[0])


if __name__ == "__main__":
    if connection.introspection.table_names():
        raise SystemExit("The benchmark needs an empty database.")
    call_command("migrate", verbosity=0)
    print(json.dumps(measure("8-ball", int(sys.argv[1])) | measure("snooker", int(sys.argv[1]))))
