import gzip
import json
import re
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from http.client import HTTPException
from urllib.request import Request

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.server import LiveServer, wait_for
from tests.support.sockets import SocketClient


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("first") / "data") as running:
        yield running


def test_the_first_start_makes_a_table_and_an_admin_and_the_second_does_not(tmp_path):
    with LiveServer(tmp_path, from_nothing=True) as server:
        password = re.search(r"Password: (\w+)", server.output)[1]
        key = (tmp_path / "secret_key").read_text()
    with server:
        assert "Password" not in server.output
        assert b'"count": 1,' in server.fetch("/api/tables/")[1]
        assert server.fetch("/healthz")[0] == 200
        assert b"DEBUG" not in server.fetch("/no-such-page")[1]
    login = f"authenticate(username='admin', password='{password}').is_superuser"
    script = f"from django.contrib.auth import authenticate; print({login})"
    assert server.manage("shell", "-c", script).endswith("True\n")
    assert (tmp_path / "secret_key").read_text() == key
    assert len(key) > 50
    for private in ("secret_key", "poolsite.sqlite3"):
        assert stat.S_IMODE((tmp_path / private).stat().st_mode) == 0o600


def test_a_port_in_use_is_named(own_server):
    second = own_server.run("serve", "--port", own_server.port)
    assert second.returncode == 1
    assert f"Cannot listen on 127.0.0.1 port {own_server.port}" in second.stderr


def test_static_files_are_served_and_cached_by_version(own_server):
    address = re.search(rb"/static/\w+/css/site.css", own_server.fetch("/")[1])[0].decode()
    status, body = own_server.fetch(Request(own_server.url + address))
    assert status == 200
    assert b"--baize" in body
    packed = own_server.fetch(
        Request(own_server.url + address, headers={"Accept-Encoding": "gzip"})
    )
    assert gzip.decompress(packed[1]) == body


def test_after_kill_9_the_rack_goes_on_as_it_was(own_server):
    table_id, first, second = own_server.start_rack()
    _, before = own_server.call(first, table_id, "shoot", angle=3, speed=2, command_id="x")
    own_server.kill()
    own_server.start()
    _, after = own_server.call(first, table_id, "shoot", angle=3, speed=2, command_id="x")
    for field in ("version", "balls", "turn", "pool", "last_shot", "seed", "moves", "me"):
        assert after[field] == before[field]
    assert after["pending_shot"]["paths"] == before["pending_shot"]["paths"]
    assert own_server.call(second, table_id, "shoot", angle=3, speed=0.1)[1]["moves"] == 2
    assert "All in order" in own_server.manage("audit")


def test_the_move_clock_fires_with_nobody_connected(own_server):
    table_id, first, _ = own_server.start_rack(move_time=5)
    script = (
        "from game.play.models import Table;"
        f"print(Table.objects.get(pk={table_id}).match_state['verdict'])"
    )
    wait_for(lambda: "'time'" in own_server.manage("shell", "-c", script), "the time foul")
    with SocketClient.to_table(own_server, table_id, first) as line:
        assert line.hear("snapshot")["last_shot"]["foul"] == "time"


def test_the_log_is_json_lines(own_server):
    table_id, *_ = own_server.start_rack()
    lines = [json.loads(line) for line in own_server.output.splitlines() if line.startswith("{")]
    [started] = [line for line in lines if line.get("table") == table_id]
    assert (started["message"], started["level"], started["stake"]) == ("Match started", "INFO", 50)
    assert datetime.fromisoformat(started["time"]).tzinfo


def test_an_unlicensed_host_is_refused_on_sockets_too_and_serve_says_how_to_add_it(tmp_path):
    with LiveServer(tmp_path, POOL_LICENSED_HOSTS=" Pool.example , .example.org") as server:
        assert "POOL_LICENSED_HOSTS=" in server.output
        assert server.fetch("/")[0] == 403
        assert server.fetch(Request(server.url, headers={"Host": "a.b.example.org"}))[0] == 200
        with pytest.raises(InvalidStatus, match="403"), SocketClient(server, "/ws/lobby/"):
            pass
        # The name is only the Host header: the connection is to this server, on loopback.
        loopback = socket.create_connection(("127.0.0.1", server.port))
        with connect("ws://pool.example/ws/lobby/", sock=loopback) as licensed:
            assert "results" in licensed.recv(timeout=30)


@pytest.mark.parametrize(
    "headers",
    [
        {"Content-Type": "application/x-www-form-urlencoded; charset=latin-1"},
        {"Content-Type": "text/plain; a*=bogus''%41"},
        {"Cookie": 'sessionid="aaaaaaaa\\000a"'},
    ],
)
def test_unreadable_headers_are_refused_by_name(own_server, headers):
    status, body = own_server.fetch(Request(f"{own_server.url}/accounts/login/", b"a=b", headers))
    assert (status, json.loads(body)["code"]) == (400, "invalid")


def test_the_lobbys_socket_is_not_for_other_sites_pages(own_server):
    with (
        pytest.raises(InvalidStatus, match="403"),
        SocketClient(own_server, "/ws/lobby/", Origin="null"),
    ):
        pass


def test_the_server_stops_cleanly_under_load(own_server):
    answered = []

    def keep_asking():
        with suppress(OSError, HTTPException):
            for _ in range(5000):
                answered.append(own_server.fetch("/api/tables/"))

    with ThreadPoolExecutor(4) as clients:
        for _ in range(4):
            clients.submit(keep_asking)
        wait_for(lambda: len(answered) > 20, "some load")
        own_server.process.terminate()
        assert own_server.process.wait(timeout=60) == 0
    assert "Traceback" not in own_server.output
    own_server.start()
