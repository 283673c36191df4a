"""One player's socket at one table."""

import asyncio
from concurrent.futures import Future
from typing import Any, ClassVar

from rest_framework import serializers

from accounts import logins
from accounts.logins import Login
from game.realtime import handshake, workers
from game.realtime.sockets import Socket
from game.services import actions, broadcast, fields, pace, reads, tables
from game.services.fields import Fields, Number
from game.services.news import News
from game.table.refusals import Code, Refusal
from game.table.state import Person

LOGIN_ENDED = 4401
TABLE_GONE = 4404
FLOODING = 4429

AIMS_PER_SECOND = 20
# How many messages may be dropped or refused, at once and then each second.
FLOOD_BURST, FLOOD_RATE = 1000, 100


class Aim(serializers.Serializer[Any]):
    angle = Number()
    power = Number(default=0.0, min_value=0, max_value=1)
    side = Number(default=0.0, min_value=-1, max_value=1)
    top = Number(default=0.0, min_value=-1, max_value=1)
    elevation = Number(default=0.0, min_value=0, max_value=1.6)
    x = Number(required=False, min_value=-5, max_value=5)
    y = Number(required=False, min_value=-5, max_value=5)


class TableSocket(Socket):
    open_sockets: ClassVar[set["TableSocket"]] = set()

    login: Login
    person: Person

    def __init__(self) -> None:
        super().__init__()
        self.table_id = 0
        self.version = -1  # Of the last snapshot sent.
        self.aiming_seat: int | None = None  # This player's seat, while it is their turn.
        self.aims = pace.Bucket(AIMS_PER_SECOND, AIMS_PER_SECOND)
        self.patience = pace.Bucket(FLOOD_RATE, FLOOD_BURST)
        self.errands: set[asyncio.Task[None]] = set()

    async def connect(self) -> None:
        login = await workers.run(handshake.login_of, self.scope)
        if login is None:
            await self.close()
            return
        self.login = login
        self.table_id = int(self.scope["url_route"]["kwargs"]["table_id"])
        broadcast.attach()
        # Join first and look second, so that no change can fall between the two.
        await self.channel_layer.group_add(broadcast.group_name(self.table_id), self.channel_name)
        await self.accept()
        try:
            await self._answer({"action": "get_status"}, echo={})
        except Refusal as refusal:
            await self._refuse(refusal)
            if refusal.code is Code.RATE_LIMITED:
                await self.hang_up(FLOODING)

    async def depart(self) -> None:
        if self.table_id:
            group = broadcast.group_name(self.table_id)
            await self.channel_layer.group_discard(group, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.has_hung_up:
            return
        try:
            sent = fields.decode(text_data.encode() if text_data else bytes_data or b"")
        except Refusal as refusal:
            await self._refuse(refusal)
            return
        command_id = sent.get("command_id")
        echo = {"command_id": command_id} if fields.is_command_id(command_id) else {}
        try:
            if sent.get("action") == "aim":
                await self._relay_aim(sent)
            else:
                await self._answer(sent, echo)
        except Refusal as refusal:
            await self._refuse(refusal, **echo)

    async def tell(self, news: News, **extra: Any) -> None:
        """Send a snapshot. Until its first, a socket at a private table hears nothing."""
        if not self.has_hung_up:
            self.open_sockets.add(self)
        self.person = news.people.get(self.login.player_id) or self.person
        if news.version >= self.version:
            self.version = news.version
            mine = news.turn is not None and news.turn == news.seat_of(self.login.player_id)
            self.aiming_seat = news.turn if mine else None
        await self.send(news.addressed_to(self.person, type="snapshot", **extra))

    async def catch_up(self, news: News) -> None:
        if self in self.open_sockets and news.version > self.version:
            await self.tell(news)

    async def table_changed(self, message: Fields) -> None:
        await self.catch_up(News.from_message(message["news"]))

    async def table_aim(self, message: Fields) -> None:
        if self in self.open_sockets and message["sender"] != self.channel_name:
            await self.send_json("aim", **message["aim"])

    async def _answer(self, sent: Fields, echo: Fields) -> None:
        pace.charge(self.login.player_id)
        answer = await workers.run(self._act, sent)
        if isinstance(answer, News):
            await self.tell(answer, **echo)
            return
        name = sent["action"]
        kind = reads.READS[name][0] if name in reads.READS else name
        if isinstance(answer, Future):
            # Not awaited here: a stroke must not queue behind the chance of its predecessor.
            task = asyncio.create_task(self._send_later(kind, answer, echo))
            self.errands.add(task)
            task.add_done_callback(self.errands.discard)
        else:
            await self.send_json(kind, **answer, **echo)

    async def _send_later(self, kind: str, answer: Future[Fields], echo: Fields) -> None:
        try:
            found = await asyncio.wrap_future(answer)
        except Refusal as refusal:
            await self._refuse(refusal, **echo)
        else:
            await self.send_json(kind, **found, **echo)

    def _act(self, sent: Fields) -> News | Fields | Future[Fields]:
        """Do what a message asks, in a worker thread."""
        if logins.ended([self.login]):
            raise Refusal(Code.NOT_AUTHENTICATED, "You have been logged out.")
        player_id = self.login.player_id
        tables.attend(self.table_id, player_id)
        match sent.get("action"):
            case "get_status":
                return tables.look(self.table_id, player_id)
            case str(name) if name in reads.READS:
                return reads.read(name, self.table_id, player_id)
            case str(name) if name in actions.QUESTIONS:
                return actions.QUESTIONS[name](self.table_id, player_id, sent)
            case str(name) if name in actions.ACTIONS:
                return actions.perform(self.table_id, player_id, actions.ACTIONS[name], sent)
        raise actions.unknown_action()

    async def _relay_aim(self, sent: Fields) -> None:
        if not self.aims.take():
            await self._lose_patience()
            return
        aim = fields.read(Aim, sent)
        if self.aiming_seat is not None:
            aim["seat"] = self.aiming_seat
            await broadcast.send(self.table_id, broadcast.aim_message(aim, self.channel_name))

    async def _refuse(self, refusal: Refusal, command_id: str | int | None = None) -> None:
        await self.send_json("refusal", **refusal.as_json(), command_id=command_id)
        if refusal.code is Code.NOT_AUTHENTICATED:
            await self.hang_up(LOGIN_ENDED)
        elif refusal.code is Code.NOT_FOUND:
            await self.hang_up(TABLE_GONE)
        else:
            await self._lose_patience()

    async def _lose_patience(self) -> None:
        if not self.patience.take():
            await self.hang_up(FLOODING)
