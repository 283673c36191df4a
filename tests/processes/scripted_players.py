"""Scripted players, who reconnect and resend by command id as the page does."""

import asyncio
import cmath
import json
import time
from collections import Counter
from contextlib import suppress
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

THINKING, RESEND_AFTER, RECONNECT_AFTER, SILENCE = 0.3, 1.5, 0.25, 6.5


class ScriptedPlayer:
    def __init__(self, name, token, table_id):
        self.name, self.token, self.table_id = name, token, table_id
        self.chance = Random(name)
        self.snapshot = {"version": -1}
        self.is_resting = False
        self.command = None  # The one that awaits its answer.
        self.acknowledged, self.refused = set(), set()  # Shots, by command id.
        self.refusals = Counter()
        self.connections = 0
        self._commands = 0
        self._sends_at = 0.0

    async def play(self, url, trust):
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(
                    f"{url.replace('http', 'ws')}/ws/tables/{self.table_id}/",
                    additional_headers={"Authorization": f"Token {self.token}"},
                    ssl=trust,
                    proxy=None,
                    ping_interval=None,
                    open_timeout=SILENCE,
                    close_timeout=0,
                ) as socket:
                    self.connections += 1
                    await self._converse(socket)
            await asyncio.sleep(RECONNECT_AFTER)

    async def _converse(self, socket):
        self._hear(await asyncio.wait_for(socket.recv(), SILENCE))
        heard_at = self._sends_at = time.monotonic()
        while (now := time.monotonic()) - heard_at < SILENCE:
            if now >= self._sends_at and (command := self.command or self._decide()):
                self.command, self._sends_at = command, now + RESEND_AFTER
                await socket.send(json.dumps(command))
            with suppress(TimeoutError):
                async with asyncio.timeout(THINKING):
                    self._hear(await socket.recv())
                heard_at = time.monotonic()

    def _hear(self, text):
        message = json.loads(text)
        if message["type"] == "snapshot" and message["version"] >= self.snapshot["version"]:
            self.snapshot = message
            if not self.command:
                self._sends_at = time.monotonic() + THINKING
        if message["type"] == "refusal":
            self.refusals[message["code"]] += 1
        is_answer = self.command and message.get("command_id") == self.command["command_id"]
        if is_answer and message.get("code") != "unavailable":
            if self.command["action"] == "shoot":
                record = self.acknowledged if message["type"] == "snapshot" else self.refused
                record.add(self.command["command_id"])
            self.command, self._sends_at = None, time.monotonic() + THINKING

    def _decide(self):
        if self.is_resting or "me" not in self.snapshot or not (move := self._move()):
            return None
        self._commands += 1
        command_id = f"{self.name}-{self._commands}"
        return {**move, "command_id": command_id, "version": self.snapshot["version"]}

    def _move(self):
        seen, seat = self.snapshot, self.snapshot["me"]["seat"]
        if seat is None:
            return {"action": "sit"}
        if seen["phase"] != "playing":
            ready = [bool(sitter and sitter["ready"]) for sitter in seen["seats"]]
            may_start = all(seen["seats"]) and (all(ready) or not ready[seat])
            return may_start and {"action": "start_game"}
        if seen["turn"] != seat:
            return None
        if seen["choices"]:
            return {"action": "choose", "option": seen["choices"][0]}
        # Hard and roughly straight: at 9-ball, flukes and fouls soon end a rack.
        line = complex(*seen["balls"][seen["targets"][0]]) - complex(*seen["balls"]["cue"])
        angle = cmath.phase(line) + self.chance.gauss(0, 0.02)
        return {"action": "shoot", "angle": angle, "speed": self.chance.uniform(5, 9)}
