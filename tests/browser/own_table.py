"""A table that Ann has made, and can bring to any position over the API."""

import json
import math
import urllib.request

from game.physics import Stroke, simulate, table_geometry

BREAKS_TRIED = 20_000


class OwnTable:
    def __init__(self, shared_game, **fields):
        self.server, self.tokens = shared_game.server, shared_game.tokens
        self.token = self.tokens["ann"]
        headers = {"Authorization": f"Token {self.token}", "Content-Type": "application/json"}
        body = json.dumps(fields).encode()
        status, answer = self.server.fetch(
            urllib.request.Request(f"{self.server.url}/api/tables/", body, headers)
        )
        assert status < 300, answer
        self.id = json.loads(answer)["id"]

    def act(self, action, **fields):
        status, answer = self.server.call(self.token, self.id, action, **fields)
        assert status == 200, answer
        return answer

    def look(self):
        return self.act("get_status")

    def miss(self):
        """Nudge the cue ball towards the head cushion, hitting nothing."""
        return self.act("shoot", angle=math.pi, speed=0.05)

    def break_off(self, wanted):
        """Search with the engine for a clean break whose pots pass `wanted`, and play it."""
        table = self.look()
        geometry = table_geometry(table["config"]["table"])
        balls = {ball: tuple(place) for ball, place in table["balls"].items()}
        for attempt in range(BREAKS_TRIED):
            angle, speed = (attempt % 41 - 20) / 2000, 12 - attempt // 41 / 100
            events = simulate(geometry, balls, Stroke.rounded(angle, speed, 0, 0, 0)).events
            potted = {event.balls[0] for event in events if event.type == "pocket"}
            airborne = any(event.type in ("off_table", "jump_over") for event in events)
            if wanted(potted) and "cue" not in potted and not airborne:
                return self.act("shoot", angle=angle, speed=speed)
        raise AssertionError("No break had that outcome")

    def open_in(self, visitor):
        """Show the table as it is now, skipping any shot that is still playing."""
        visitor.go_to(self.id)
        visitor.await_move(self.look()["moves"])
        return visitor
