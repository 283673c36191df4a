import json
import re
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.bad_input import bad_fields, not_json_objects
from tests.support.fixtures import PASSWORD
from tests.support.sockets import SocketClient

TAP = {"angle": 3, "speed": 0.1}


@pytest.fixture(scope="module")
def untouched(server):
    """Sockets of the breaker and the other player at a rack that no test changes."""
    table_id, first, second = server.start_rack()
    with (
        SocketClient.to_table(server, table_id, first) as a,
        SocketClient.to_table(server, table_id, second) as b,
    ):
        yield a, b


@pytest.fixture(scope="module")
def outsider(server):
    return server.add_player("socket_outsider")


class Visit:
    """A browser's cookies, without the browser."""

    def __init__(self, server, name):
        self.server, self.jar = server, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))
        self.submit("/accounts/login/", username=name, password=PASSWORD)

    def submit(self, path, page=None, **form):
        with self.opener.open(self.server.url + (page or path)) as response:
            token = re.search(r'csrfmiddlewaretoken" value="(\w+)', response.read().decode())[1]
        body = urlencode({**form, "csrfmiddlewaretoken": token}).encode()
        self.opener.open(self.server.url + path, body).close()

    def line(self, **headers):
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)
        return SocketClient(self.server, "/ws/tables/1/", Cookie=cookies, **headers)


@bad_fields
def test_bad_fields_are_refused_and_the_socket_goes_on(untouched, action, members, code, named):
    line, _ = untouched
    line.socket.send(f'{{"action": "{action}", {members}}}')
    refusal = line.hear("refusal")
    assert (refusal["code"], refusal["command_id"]) == (code, None)
    assert named in refusal["detail"]
    assert line.ask("get_status")["version"] == 3


@not_json_objects
def test_a_message_must_be_a_json_object(untouched, body):
    line, _ = untouched
    line.socket.send(body)
    assert line.hear("refusal")["code"] == "bad_json"
    assert line.ask("get_status")["version"] == 3


@pytest.mark.parametrize("action", [None, 7, ["sit"], {"a": 1}])
def test_an_action_must_be_a_name(untouched, action):
    assert untouched[0].ask(action)["code"] == "unknown_action"


def test_a_refusal_carries_its_command_id(untouched):
    assert untouched[1].ask("shoot", **TAP)["code"] == "not_your_turn"


def test_heartbeats_come_and_an_open_socket_is_presence(untouched):
    line, _ = untouched
    line.ask("get_status")
    beat = [line.hear("heartbeat") for _ in range(2)][-1]
    assert (beat["version"], beat["idle"]) == (3, [0, 0])


def test_aim_is_relayed_only_from_the_player_at_the_table(untouched):
    shooter, waiter = untouched
    seat = shooter.ask("test_session")["seat"]
    waiter.send("aim", angle=2.5)
    waiter.ask("get_status")
    shooter.send("aim", angle=1.5, power=0.5, note="<b>")
    aim = {"angle": 1.5, "power": 0.5, "side": 0, "top": 0, "elevation": 0}
    assert waiter.hear("aim") == {"type": "aim", "seat": seat, **aim}
    shooter.send("get_status")
    assert shooter.hear("aim", "snapshot")["type"] == "snapshot"


def test_everyone_at_the_table_hears_of_a_shot_once_and_as_themselves(server, outsider):
    table_id, first, second = server.start_rack()
    with (
        SocketClient.to_table(server, table_id, first) as shooter,
        SocketClient.to_table(server, table_id, second) as waiter,
        SocketClient.to_table(server, table_id, outsider) as watcher,
    ):
        lines = (shooter, waiter, watcher)
        [turn] = {line.hear("snapshot")["turn"] for line in lines}
        for _ in range(2):
            shooter.send("shoot", command_id="break", angle=0, speed=0.1)
        heard = [line.hear("snapshot") for line in lines]
        assert [snapshot["me"]["seat"] for snapshot in heard] == [turn, 1 - turn, None]
        assert [snapshot.get("command_id") for snapshot in heard] == ["break", None, None]
        assert heard[0]["pending_shot"] == heard[2]["pending_shot"]
        assert shooter.hear("snapshot", "refusal")["moves"] == 1

        server.call(second, table_id, "leave_table")
        ended = [line.hear("snapshot") for line in lines]
        assert [snapshot["version"] for snapshot in ended] == [5, 5, 5]
        assert [snapshot["me"]["balance"] for snapshot in ended] == [1050, 950, 1000]


def test_a_change_by_another_process_reaches_an_open_socket(server, outsider):
    table_id = server.add_table()
    with SocketClient.to_table(server, table_id, outsider) as line:
        line.hear("snapshot")
        script = (
            "from game.play.services import actions; from accounts import players;"
            f"actions.perform({table_id}, players.register('by_shell', None).pk, actions.Sit, {{}})"
        )
        server.manage("shell", "-c", script)
        assert line.hear("snapshot")["seats"][0]["username"] == "by_shell"


def test_the_lobby_is_live(server, outsider):
    with SocketClient(server, "/ws/lobby/") as lobby:
        lobby.hear("lobby")
        with SocketClient.to_table(server, 1, outsider) as line:
            lobby.hear("lobby", until=lambda news: news["results"][0]["spectators"])
            line.ask("sit")
            row = lobby.hear("lobby", until=lambda news: news["results"][0]["players"])["results"][
                0
            ]
            line.ask("leave_table")
    assert row["players"] == ["socket_outsider"]


def test_a_missing_table_closes_the_socket(server, outsider):
    with SocketClient.to_table(server, 999_999, outsider) as line:
        assert line.hear("refusal")["code"] == "not_found"
        assert line.close_code() == 4404


def test_a_flood_is_told_to_slow_down_and_then_cut_off(server):
    with SocketClient.to_table(server, 1, server.add_player("socket_flood")) as line:
        for _ in range(4000):
            try:
                line.socket.send(json.dumps({"action": "nothing"}))
            except ConnectionClosed:
                break
        assert line.hear("refusal", until=lambda refusal: refusal["code"] == "rate_limited")
        assert line.close_code() == 4429


@pytest.mark.parametrize(
    ("path", "headers"),
    [("/ws/tables/1/", {}), ("/ws/tables/1/", {"Authorization": "Token x"}), ("/ws/other/", {})],
)
def test_a_stranger_is_turned_away(server, path, headers):
    with pytest.raises(InvalidStatus, match="403"), SocketClient(server, path, **headers):
        pass


def test_a_cookie_works_only_from_the_sites_own_origin(server):
    server.add_player("socket_cookie", PASSWORD)
    visit = Visit(server, "socket_cookie")
    with visit.line(Origin=server.url) as line:
        assert line.hear("snapshot")["me"]["username"] == "socket_cookie"
    for headers in ({}, {"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}):
        with pytest.raises(InvalidStatus, match="403"), visit.line(**headers):
            pass


def test_logging_out_and_a_new_password_close_the_right_sockets(server):
    server.add_player("socket_logout", PASSWORD)
    laptop, phone, tablet = (Visit(server, "socket_logout") for _ in range(3))
    with laptop.line(Origin=server.url) as on_laptop, phone.line(Origin=server.url) as on_phone:
        laptop.submit("/accounts/logout/", page="/")
        assert on_laptop.close_code() == 4401
        assert on_phone.ask("get_status")["type"] == "snapshot"
        new = {"new_password1": "new-chalk-1", "new_password2": "new-chalk-1"}
        tablet.submit("/accounts/password/", old_password=PASSWORD, **new)
        assert on_phone.close_code() == 4401


def test_an_operators_ban_closes_the_socket_and_gives_the_rack_away(server):
    table_id, first, second = server.start_rack()
    with (
        SocketClient.to_table(server, table_id, first) as a,
        SocketClient.to_table(server, table_id, second) as b,
    ):
        server.manage("players", "ban", a.hear("snapshot")["me"]["username"])
        assert a.close_code() == 4401
        assert b.hear("snapshot", until=lambda table: table["result"])["me"]["balance"] == 1050


def test_deleting_a_table_closes_its_sockets_and_returns_the_stakes(server):
    table_id, first, _ = server.start_rack()
    with SocketClient.to_table(server, table_id, first) as line:
        line.hear("snapshot")
        server.manage("tables", "delete", table_id)
        assert line.close_code() == 4404
    assert server.call(first, 1, "test_session")[1]["balance"] == 1000


def test_a_vip_is_answered_and_may_shoot_without_waiting(server):
    table_id, first, _ = server.start_rack()
    with SocketClient.to_table(server, table_id, first) as line:
        assert line.ask("pot_chance", angle=0, speed=9)["code"] == "not_vip"
        server.manage("players", "rank", line.ask("test_session")["username"], "vip")
        line.hear("snapshot", until=lambda table: table["me"]["rank"] == "vip")
        line.send("pot_chance", angle=0, speed=9, command_id="odds")
        line.send("shoot", **TAP)
        heard = {m["type"]: m for m in (line.hear("pot_chance", "snapshot") for _ in range(2))}
    assert heard["snapshot"]["moves"] == 1
    assert heard["pot_chance"]["command_id"] == "odds"
    assert 0 < heard["pot_chance"]["chance"] < 1


def test_a_rooms_socket_says_nothing_until_the_code_is_given(server, outsider):
    host = server.add_player("socket_host")
    room = server.make_table(host, game="9-ball", mode="room")
    with SocketClient.to_table(server, room["id"], outsider) as line:
        assert line.hear("snapshot", "refusal")["code"] == "not_admitted"
        server.call(host, room["id"], "sit")
        line.send("sit", code="wrong")
        assert line.hear("snapshot", "heartbeat", "refusal")["code"] == "wrong_code"
        assert line.ask("sit", code=room["code"])["me"]["seat"] == 1
        server.call(host, room["id"], "start_game")
        assert line.hear("snapshot")["phase"] == "playing"
