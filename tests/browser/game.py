"""A table at which Ann, who has a browser, plays Bob, who is a script."""

import contextlib
import http.client
import math
import threading

from tests.support.server import wait_for

PASSWORD = "chalk-and-baize-9"


class Game:
    def __init__(self, server):
        self.server = server
        # Most tests end in a surrender, so both need deep pockets.
        options = ("--password", PASSWORD, "--balance", 50_000)
        self.tokens = {
            name: server.manage("add_player", name, *options).splitlines()[-1]
            for name in ("ann", "bob")
        }
        self.table = server.add_table(move_time=300)
        self.bob_is_here = threading.Event()

    def act(self, name, action, **fields):
        status, answer = self.server.call(self.tokens[name], self.table, action, **fields)
        assert status == 200, answer
        return answer

    def look(self):
        return self.act("ann", "get_status")

    def rack_up(self, turn="ann"):
        """Start a rack, and foul softly until `turn` has ball in hand anywhere, whoever broke."""
        for name in self.tokens:
            self.act(name, "sit")
        table = self.act("ann", "start_game")
        while (name := table["seats"][table["turn"]]["username"]) != turn or not table["moves"]:
            table = self.act(name, "shoot", angle=math.pi, speed=0.05)
        wait_for(lambda: self.look()["pending_shot"] is None, "the balls to stop")
        return table

    def after_move(self, moves):
        """Return the first snapshot in which that many shots have been played."""
        return wait_for(lambda: (table := self.look())["moves"] == moves and table, "the shot")

    @contextlib.contextmanager
    def in_play(self):
        """Keep Bob present however slow the test is, and clear the table afterwards."""
        over = threading.Event()

        def attend():
            while not over.wait(1):
                # The server may have been killed on purpose.
                with contextlib.suppress(OSError, http.client.HTTPException):
                    if self.bob_is_here.is_set():
                        self.server.call(self.tokens["bob"], self.table, "get_status")

        self.bob_is_here.set()
        bob = threading.Thread(target=attend)
        bob.start()
        try:
            yield self
        finally:
            over.set()
            bob.join()
            for token in self.tokens.values():
                self.server.call(token, self.table, "leave_table")
