"""The login behind a socket, which can end while the socket is still open."""

from collections.abc import Collection
from dataclasses import dataclass

from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from accounts import tokens
from accounts.models import Player
from accounts.prepared import ReadMany

_TOKENS = ReadMany(lambda ids: tokens.live().filter(pk__in=ids).values_list("pk"))
_SESSIONS = ReadMany(
    lambda keys: Session.objects.filter(pk__in=keys).values_list("pk", "expire_date"), str
)
_PASSWORDS = ReadMany(
    lambda ids: Player.objects.filter(pk__in=ids, is_active=True).values_list("pk", "password")
)


@dataclass(frozen=True)
class Login:
    """Either a browser's session, good while the password stands, or an API token."""

    player_id: int
    session_key: str | None = None
    password_hash: str | None = None
    token_id: int | None = None


def by_token(header: str) -> Login | None:
    token = tokens.from_header(header)
    return Login(token.player_id, token_id=token.pk) if token else None


def by_session(session_key: str) -> Login | None:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    player = get_user(request)
    if not isinstance(player, Player):
        return None
    return Login(player.pk, session_key=session_key, password_hash=player.password)


def ended(logins: Collection[Login]) -> set[Login]:
    """Return the logins that logging out, a new password or a closed account has ended."""
    browsers, now = [login for login in logins if login.session_key], timezone.now()
    live_tokens = {pk for [pk] in _TOKENS.rows(each.token_id for each in logins if each.token_id)}
    expiries = _SESSIONS.rows(login.session_key or "" for login in browsers)
    live_sessions = {key for key, expiry in expiries if expiry > now}
    passwords = set(map(tuple, _PASSWORDS.rows(login.player_id for login in browsers)))

    def is_live(login: Login) -> bool:
        if login.token_id:
            return login.token_id in live_tokens
        same_password = (login.player_id, login.password_hash) in passwords
        return same_password and login.session_key in live_sessions

    return {login for login in logins if not is_live(login)}
