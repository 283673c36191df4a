"""Staked racks that go on while a test breaks things, and the check that nothing was lost."""

import asyncio
import json
import threading
from contextlib import contextmanager

from tests.processes.scripted_players import ScriptedPlayer
from tests.support.server import wait_for

BALANCE, STAKE, MOVE_TIME = 100_000, 50, 15
TIMEOUT_S = 60
# What a snapshot says that does not change with the time.
LASTING = ("version", "phase", "balls", "turn", "pool", "last_shot", "moves", "match", "result")

SEED = """
from accounts import players, tokens
from game.play.services import house_tables
result = [
    [tokens.issue(players.register(name, None, balance={balance})) for name in {names}],
    [house_tables.add_table(game="9-ball", stake={stake}, move_time=t).pk for t in {move_times}],
]
"""
BOOKS = """
from django.core.management import call_command
from game.play.models import LogEntry
call_command("audit")
result = list(LogEntry.objects.filter(table__in={tables}).values_list("command_id", "events"))
"""


def ask(server, script):
    """Run a script on a hall's data, and return its `result`."""
    printing = f"{script}\nimport json; print(json.dumps(result))"
    return json.loads(server.manage("shell", "--no-imports", "-c", printing).splitlines()[-1])


def seed(server, names, move_times):
    """Return a token for each name, and a staked table for each move time."""
    script = SEED.format(balance=BALANCE, stake=STAKE, names=names, move_times=move_times)
    return ask(server, script)


def start_rack(server, table_id, tokens):
    """Return the breaker's token, and the other's."""
    for token in tokens:
        assert server.call(token, table_id, "sit")[0] == 200
    turn = server.call(tokens[0], table_id, "start_game")[1]["turn"]
    return tokens[turn], tokens[1 - turn]


class FakeTable:
    def __init__(self, server, url, trust=None, tables=3):
        self.server, self.url, self.trust = server, url, trust
        names = [f"regular{number}" for number in range(2 * tables + 2)]
        tokens, table_ids = seed(server, names, [*[MOVE_TIME] * tables, 300])
        *self.table_ids, self._slow_table = table_ids
        self._slow_pair = tokens[-2:]
        self.players = [
            ScriptedPlayer(names[n], tokens[n], table_ids[n // 2]) for n in range(2 * tables)
        ]

    def __enter__(self):
        self._is_over = False
        self._thread = threading.Thread(target=asyncio.run, args=[self._play()], daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._is_over = True
        self._thread.join()

    async def _play(self):
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.play(self.url, self.trust)) for each in self.players]
            while not self._is_over:
                await asyncio.sleep(0.1)
            for task in tasks:
                task.cancel()

    def shots(self, table_id=None):
        at_table = (each for each in self.players if table_id in (None, each.table_id))
        return sum(len(each.acknowledged) for each in at_table)

    def goes_on(self, shots=1):
        """Wait for more shots at every table."""
        wanted = {table_id: self.shots(table_id) + shots for table_id in self.table_ids}
        wait_for(lambda: all(self.shots(t) >= n for t, n in wanted.items()), "play", TIMEOUT_S)

    @contextmanager
    def pondering(self):
        """Yield a function that reads the move clock at a table where nobody shoots."""
        token, _ = start_rack(self.server, self._slow_table, self._slow_pair)

        def time_left():
            status, snapshot = self.server.call(token, self._slow_table, "get_status")
            return status == 200 and snapshot["time_left"]

        yield lambda: wait_for(time_left, "the move clock")
        for each in self._slow_pair:
            self.server.call(each, self._slow_table, "leave_table")

    def check_pages(self):
        """Play goes on, and each player, unprompted, comes to see what a newcomer would."""
        self.goes_on()
        for each in self.players:
            each.is_resting = True
        wait_for(lambda: all(map(self._is_up_to_date, self.players)), "a resync", TIMEOUT_S)
        for each in self.players:
            seats, pool = each.snapshot["seats"], each.snapshot["pool"]
            assert sum(seat["balance"] for seat in seats) + pool == 2 * BALANCE
        for each in self.players:
            each.is_resting = False

    def check_books(self):
        """`audit` passes, answers were true, and all racks were decided by play. Count those."""
        self.check_pages()
        acknowledged = set().union(*(each.acknowledged for each in self.players))
        refused = set().union(*(each.refused for each in self.players))
        log = ask(self.server, BOOKS.format(tables=self.table_ids))
        happenings = [(cause, event["what"]) for cause, events in log for event in events]
        shots = [cause for cause, what in happenings if what == "shot"]
        assert len(shots) == len(set(shots))
        assert acknowledged <= set(shots)
        assert not refused & set(shots)
        assert not {"time_foul", "unseated", "left"} & {what for _, what in happenings}
        endings = [cause for cause, what in happenings if what == "ended"]
        assert set(endings) <= set(shots)
        return len(endings)

    def _is_up_to_date(self, regular):
        status, fresh = self.server.call(regular.token, regular.table_id, "get_status")
        is_answered = status == 200 and not regular.command
        return is_answered and all(regular.snapshot[field] == fresh[field] for field in LASTING)
