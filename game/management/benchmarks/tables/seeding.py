"""Run as a program, this fills an empty database with players at tables, and prints their keys."""

import json
import sys

import django


def seed(count: int, computers: int) -> dict[str, object]:
    from django.core.management import call_command
    from django.db import connection, transaction

    from accounts import players, tokens
    from game.services import house, own_tables

    if connection.introspection.table_names():
        raise SystemExit("The benchmark needs an empty database.")
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        people = [players.register(f"player{n}", None, balance=10**6) for n in range(2 * count)]
        keys = [tokens.issue(player) for player in people]
        tables = [house.add_table(move_time=300).pk for _ in range(count)]
        against_computer = []
        for number in range(computers):
            player = players.register(f"solo{number}", None)
            asked = {"game": "8-ball", "mode": "ai", "level": "pro", "house_rules": {"race_to": 7}}
            table = own_tables.create(player.pk, asked).table_id
            against_computer.append((table, [tokens.issue(player)]))
    return {
        "tables": [(table, keys[2 * n : 2 * n + 2]) for n, table in enumerate(tables)],
        "against_computer": against_computer,
    }


if __name__ == "__main__":
    django.setup()
    print(json.dumps(seed(int(sys.argv[1]), int(sys.argv[2]))))
