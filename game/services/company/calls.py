"""Who is in a table's call. The media goes between browsers; only signals pass through here."""

import base64
import hmac
from collections.abc import Collection

from django.conf import settings
from django.db.models import Q, QuerySet

from game.models.company import Caller
from game.services import admission, broadcast, clock
from game.services.company import manners, shuns
from game.services.fields import Fields
from game.table.refusals import Code, Refusal

MOST_CALLERS = 6
MOST_UNSEATED = MOST_CALLERS - 2  # Spectators cannot crowd the players out.
LEASE = 12.0  # Seconds. A socket that closes leaves at once; this is for a process that dies.
TURN_CREDENTIAL_LIFE = 12 * 3600


def callers(now: float) -> QuerySet[Caller]:
    return Caller.objects.filter(lapses_at__gt=now).order_by("pk")


def join(table_id: int, player_id: int, channel: str, mic: bool, camera: bool) -> Fields:
    """Enter as a new peer, in place of any that the player already has here."""
    now = clock.now()
    with manners.changing(table_id, player_id) as table:
        if not settings.CALLS_ON:
            raise Refusal(Code.NOT_ON_OFFER, "Calls are switched off on this site.")
        manners.require_voice(table, player_id)
        table.callers.filter(Q(player=player_id) | Q(lapses_at__lte=now)).delete()
        seated = set(table.seats.values_list("player", flat=True))
        blocked = shuns.blocked_with(player_id)
        if player_id in seated:
            table.callers.filter(player__in=blocked - seated).delete()
        others = dict(table.callers.order_by("pk").values_list("player", "pk"))
        if not blocked.isdisjoint(others):
            raise Refusal(Code.BLOCKED, "There is a block between you and someone in this call.")
        if len(others) >= MOST_CALLERS:
            raise Refusal(Code.CALL_FULL, f"The call is full: it holds {MOST_CALLERS} people.")
        if player_id not in seated and len(others.keys() - seated) >= MOST_UNSEATED:
            raise Refusal(Code.CALL_FULL, f"The call is full: it holds {MOST_UNSEATED} spectators.")
        caller = table.callers.create(
            player_id=player_id, channel=channel, mic=mic, camera=camera, lapses_at=now + LEASE
        )
    return {"peer": caller.pk, "ice_servers": ice_servers(player_id), "peers": [*others.values()]}


def set_state(table_id: int, channel: str, **devices: bool) -> None:
    own = callers(clock.now()).filter(channel=channel)
    if not (own.update(**devices) if devices else own.exists()):
        raise _not_in_call()
    broadcast.nudge(table_id)


def leave(table_id: int, channel: str) -> None:
    if Caller.objects.filter(channel=channel).delete()[0]:
        broadcast.nudge(table_id)


def renew(channels: Collection[str]) -> None:
    now = clock.now()
    Caller.objects.filter(channel__in=channels, lapses_at__gt=now).update(lapses_at=now + LEASE)


def route(table_id: int, player_id: int, channel: str, to: int) -> tuple[int, str]:
    """Return the sender's peer id and the channel of peer `to`, if a signal may pass."""
    table = manners.visit(table_id, player_id)
    present = list(callers(clock.now()).filter(table=table))
    sender = next((caller for caller in present if caller.channel == channel), None)
    if sender is None:
        raise _not_in_call()
    peer = next((caller for caller in present if caller.pk == to and caller != sender), None)
    if peer is None or not admission.is_admitted(table, peer.player_id):
        raise Refusal(Code.NOT_IN_CALL, "to: Nobody else in this call has that id.")
    if shuns.are_blocked(player_id, peer.player_id):
        raise Refusal(Code.BLOCKED, "There is a block between you.")
    return sender.pk, peer.channel


def ice_servers(player_id: int) -> list[Fields]:
    """Return the `iceServers` of an RTCPeerConnection, with coturn's time-limited credentials."""
    username = f"{int(clock.wall_time()) + TURN_CREDENTIAL_LIFE}:{player_id}"
    digest = hmac.digest(settings.TURN_SECRET.encode(), username.encode(), "sha1")
    login = {"username": username, "credential": base64.b64encode(digest).decode()}
    return [
        {"urls": [url], **(login if url.startswith("turn") else {})} for url in settings.ICE_SERVERS
    ]


def _not_in_call() -> Refusal:
    return Refusal(Code.NOT_IN_CALL, "You are not in the call.")
