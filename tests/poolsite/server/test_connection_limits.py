"""Clients that flood or never read, against a real server."""

import json
import re
import socket
import urllib.request
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from game.play.consumers import quotas
from poolsite.server import connection_limits
from tests.support.server import LiveServer, wait_for
from tests.support.sockets import SocketClient

MEGABYTE = 1024 * 1024


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("flooded"), POOL_METRICS_TOKEN="sesame") as running:
        yield running
        assert '"ERROR"' not in running.output


@pytest.fixture(scope="module")
def rack(server):
    """A table with no clock, its player's token, and somebody else's."""
    token = server.add_player("bystander")
    table = server.make_table(token, game="8-ball", mode="hotseat")
    return table["id"], token, server.add_player("flooder")


@pytest.fixture(autouse=True)
def bystander(server, rack):
    """A socket at another table, which must outlast whatever the test does."""
    with SocketClient.to_table(server, rack[0], rack[1]) as line:
        yield line
        assert line.ask("get_status")["phase"] == "playing"


def reading(server, name, **labels):
    scrape = urllib.request.Request(
        f"{server.url}/metrics", None, {"Authorization": "Bearer sesame"}
    )
    families = text_string_to_metric_families(server.fetch(scrape)[1].decode())
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def peak_memory(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


def dropped(server, reason):
    return reading(server, "pool_sockets_dropped_total", reason=reason)


def frame(opcode, payload=b"", fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


@contextmanager
def deaf(server, path, token=""):
    """A socket that reads its handshake, and nothing more."""
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        raw.settimeout(45)
        raw.connect(("127.0.0.1", server.port))
        raw.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Sec-WebSocket-Version: 13\r\nAuthorization: Token {token}\r\n\r\n".encode()
        )
        assert raw.recv(12) == b"HTTP/1.1 101"
        yield raw


def test_a_socket_that_never_reads_is_dropped(server, rack):
    asking = frame(Opcode.TEXT, b'{"action": "get_status"}') * 20
    with deaf(server, "/ws/tables/1/", rack[2]) as raw:

        def ask_more():
            with suppress(ConnectionError):
                raw.sendall(asking)
            return dropped(server, "behind")

        assert wait_for(ask_more, "the socket to be dropped", timeout=90) == 1


def frames_from(raw):
    """Yield what a deaf socket was sent, as (opcode, payload)."""
    with raw.makefile("rb") as stream:
        while stream.readline() != b"\r\n":
            pass
        while True:
            head, size = stream.read(2)
            size = int.from_bytes(stream.read(2)) if size == 126 else size
            yield head & 0x0F, stream.read(size)


def test_a_socket_that_falls_behind_and_catches_up_misses_nothing_and_is_pinged(server):
    token, numbers = server.add_player("dawdler"), list(range(1, 101))

    def answered():
        return reading(server, "pool_command_seconds_count", action="get_status", via="socket")

    before = answered()
    with deaf(server, "/ws/tables/1/", token) as raw:
        for number in numbers:
            asking = json.dumps({"action": "get_status", "command_id": number})
            raw.sendall(frame(Opcode.TEXT, asking.encode()))
        wait_for(lambda: answered() > before + len(numbers), "every answer to be sent")
        heard, size, is_pinged = [], 0, False
        for opcode, payload in frames_from(raw):
            size, is_pinged = size + len(payload), is_pinged or opcode == Opcode.PING
            if opcode == Opcode.TEXT and (number := json.loads(payload).get("command_id")):
                heard.append(number)
            if is_pinged and len(heard) == len(numbers):
                break
    assert heard == numbers
    assert (
        size > 2 * connection_limits.KERNEL_BUFFER
    )  # Linux doubles it. The rest waited in the server.


def test_a_flood_of_allowed_commands_waits_in_the_senders_memory(server, rack):
    message = json.dumps({"action": "test_session", "padding": "x" * 16_000}).encode()
    before = peak_memory(server)
    with deaf(server, "/ws/tables/1/", rack[2]) as raw, suppress(ConnectionError):
        # Text that the server must widen to four bytes a letter, were it to keep it.
        wide = frame(Opcode.TEXT, message.replace(b"xxxx", "🎱".encode(), 1))
        for _ in range(4000):
            raw.sendall(wide)
    assert peak_memory(server) - before < 25 * MEGABYTE


@pytest.mark.parametrize(
    "flood",
    [
        frame(Opcode.PING) * 5000,
        frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 5000,
        frame(Opcode.TEXT, b"hello") * 20_000,
    ],
    ids=["pings", "fragments", "words to the lobby"],
)
def test_a_flood_that_asks_for_nothing_is_cut_off(server, flood):
    before = dropped(server, "flooding")
    with deaf(server, "/ws/lobby/") as raw:
        with suppress(ConnectionError):
            raw.sendall(flood)
        wait_for(lambda: dropped(server, "flooding") > before, "the socket to be dropped")


def test_a_burst_longer_than_the_queue_is_answered_in_order(bystander):
    numbers = range(1, 5 * connection_limits.MOST_UNREAD)
    for number in numbers:
        bystander.send("test_session", command_id=number)
    assert [bystander.hear("session")["command_id"] for _ in numbers] == list(numbers)


def test_a_huge_body_is_refused_without_being_kept(server, rack):
    before = peak_memory(server)
    status, refusal = server.call(rack[1], rack[0], "shoot", padding="x" * 64 * MEGABYTE)
    assert (status, refusal["code"]) == (413, "too_large")
    assert peak_memory(server) - before < 25 * MEGABYTE


def test_a_player_holds_only_so_many_sockets(server):
    token = server.add_player("hoarder")
    with ExitStack() as stack:
        for _ in range(quotas.SOCKETS_PER_PLAYER):
            last = stack.enter_context(SocketClient.to_table(server, 1, token))
            last.hear("snapshot")
        with SocketClient.to_table(server, 1, token) as extra:
            assert extra.hear("refusal", "snapshot")["code"] == "too_many"
            assert extra.close_code() == 4409
        last.socket.close()

        def is_let_in():
            with SocketClient.to_table(server, 1, token) as line, suppress(ConnectionClosed):
                return line.hear("snapshot")

        wait_for(is_let_in, "the closed socket's place")


def test_an_address_holds_only_so_many_lobby_sockets_and_still_plays(server, rack):
    wait_for(lambda: not reading(server, "pool_sockets", kind="lobby"), "an empty lobby")
    with ExitStack() as stack:
        for _ in range(quotas.SOCKETS_PER_ADDRESS):
            stack.enter_context(SocketClient(server, "/ws/lobby/"))
        with SocketClient(server, "/ws/lobby/", **{"X-Real-IP": "192.0.2.1"}) as extra:
            assert extra.close_code("lobby") == 4409
        with SocketClient.to_table(server, rack[0], rack[1]) as line:
            assert line.hear("snapshot")["id"] == rack[0]


def test_sockets_commands_and_refusals_are_counted(server, bystander):
    def counts():
        return (
            reading(server, "pool_command_seconds_count", action="undo", via="socket"),
            reading(server, "pool_refusals_total", code="not_practice", via="socket"),
        )

    commands, refusals = counts()
    bystander.ask("undo")
    bystander.ask("made up")
    assert counts() == (commands + 1, refusals + 1)
    assert reading(server, "pool_command_seconds_count", action="made up") == 0
    assert reading(server, "pool_sockets", kind="table") >= 1
