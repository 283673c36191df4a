import json
from contextlib import ExitStack

import pytest

from tests.game.chat.helpers import names
from tests.support.sockets import ANSWERS, SocketClient

ANYTHING = (*ANSWERS, "heartbeat", "aim", "signal")
OFFER = {"sdp": "a=candidate\r\n" * 700, "big": 10**30, "odd": "\ud83d"}


@pytest.fixture(scope="module")
def tokens(server):
    script = (
        "from django.core import management as m;"
        "[m.call_command('add_player', f'company_{name}') for name in ('host', 'rival', 'fan')]"
    )
    return server.manage("shell", "--no-imports", "-c", script).splitlines()[1::2]


@pytest.fixture
def room(server, tokens):
    room = server.make_table(tokens[0], game="9-ball", mode="room")
    server.call(tokens[1], room["id"], "sit", code=room["code"])
    return room["id"]


@pytest.fixture
def lines(server, tokens, room):
    """The sockets of the host, the other player, and someone who has asked to watch."""
    with ExitStack() as stack:
        lines = [
            stack.enter_context(SocketClient.to_table(server, room, token)) for token in tokens
        ]
        assert [line.hear(*ANYTHING)["type"] for line in lines] == ["snapshot"] * 2 + ["refusal"]
        assert lines[2].ask("ask_to_watch")["state"] == "asked"
        yield lines


def as_heard(message):
    return {name: value for name, value in message.items() if name != "command_id"}


def admit(host, fan):
    host.ask("admit", username="company_fan")
    assert fan.hear(*ANYTHING) == {"type": "admission", "state": "admitted"}
    assert "code" not in fan.hear("snapshot")


def test_a_socket_hears_only_between_being_admitted_and_turned_away(lines):
    host, rival, fan = lines
    host.hear("company", until=lambda company: company["requests"])
    shooter = lines[host.ask("start_game")["turn"]]
    shooter.ask("get_status")
    shooter.send("aim", angle=1)
    host.ask("say", text="before")
    assert fan.hear("waiting", *ANYTHING) == {"type": "waiting"}

    admit(host, fan)
    assert names(rival.hear("company", until=lambda c: c["watching"])["spectators"]) == [
        "company_fan"
    ]
    said = host.ask("say", text="during")["messages"][0]
    assert fan.hear("chat")["messages"] == [as_heard(said)]

    host.ask("turn_away", username="company_fan")
    host.ask("say", text="after")
    shooter.ask("shoot", angle=0, speed=0.1)
    assert fan.close_code("chat", "snapshot") == 4403


def test_a_waiting_socket_is_told_of_a_refusal(lines):
    host, _, fan = lines
    host.ask("turn_away", username="company_fan")
    assert fan.hear(*ANYTHING) == {"type": "admission", "state": "refused"}


def test_a_muted_speaker_is_not_relayed(lines):
    host, rival, fan = lines
    admit(host, fan)
    assert fan.ask("mute", username="company_rival")["muted"] == ["company_rival"]
    rival.ask("say", text="unheard")
    heard = host.ask("say", text="heard")["messages"][0]
    assert fan.hear("chat")["messages"] == [as_heard(heard)]
    fan.ask("unmute", username="company_rival")


def test_the_heartbeat_makes_good_what_was_never_broadcast(server, room, lines):
    host, rival, _ = lines
    [gone] = rival.ask("say", text="gone")["messages"]
    assert host.hear("chat")["messages"] == [as_heard(gone)]
    script = (
        "from game.chat.models import Message; from game.chat.services import messages as chat;"
        f"said = Message.objects.get(pk={gone['id']}); chat.remove(said);"
        f"chat.say({room}, said.player_id, 'unannounced', None)"
    )
    server.manage("shell", "--no-imports", "-c", script)
    news = [host.hear("chat") for _ in range(2)]
    assert [message["text"] for one in news for message in one["messages"]] == ["unannounced"]
    assert [one["removed"] for one in news if "removed" in one] == [[gone["id"]]]


def test_a_signal_reaches_its_peer_alone_and_a_closed_socket_leaves_the_call(lines):
    host, rival, fan = lines
    admit(host, fan)
    first, _ = (line.ask("join_call") for line in (host, rival))
    assert fan.ask("join_call")["code"] == "not_let_in"
    waiting = fan.ask("ask_to_join_call")["peer"]
    assert fan.ask("signal", to=first["peer"], data=OFFER)["code"] == "not_in_call"
    assert host.ask("signal", to=waiting, data=OFFER)["code"] == "not_in_call"
    [asker] = rival.hear("company", until=lambda company: company["call_requests"])["call_requests"]
    rival.ask("let_into_call", player=asker["player"])
    fan.hear("company", until=lambda company: company["call_access"] == "open")
    last = fan.ask("join_call")
    fan.send("signal", to=first["peer"], data=OFFER)
    host.hear("company", until=lambda company: len(company["call"]) == 3)
    assert host.hear("signal") == {"type": "signal", "from": last["peer"], "data": OFFER}
    assert rival.hear("signal", "company", until=lambda m: len(m["call"]) == 3)
    fan.socket.close()
    assert rival.hear("signal", "company", until=lambda m: len(m["call"]) == 2)


def test_a_player_who_stands_up_takes_their_spectator_out_of_the_call(lines):
    host, rival, fan = lines
    admit(host, fan)
    host.ask("join_call")
    rival.ask("join_call")
    rival.ask("let_into_call", username="company_fan")
    fan.ask("join_call")
    host.hear("company", until=lambda company: len(company["call"]) == 3)
    rival.ask("leave_table")
    left = host.hear("company", until=lambda company: len(company["call"]) < 3)["call"]
    assert names(left) == ["company_host", "company_rival"]


def test_signals_are_bounded_in_size_and_rate(lines):
    host, _, _ = lines
    host.send("signal", to=1, data={"sdp": "x" * 17_000})
    assert host.hear("refusal")["code"] == "too_large"
    for _ in range(900):
        host.socket.send(json.dumps({"action": "signal"}))
    assert "20 a second" in host.hear("refusal", until=lambda m: m["code"] != "invalid")["detail"]
