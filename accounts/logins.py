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
from accounts.prepared import Read

_LIVE_TOKEN = Read(lambda pk: tokens.live().filter(pk=pk).values_list("pk"), -1)
_SESSION = Read(lambda key: Session.objects.filter(pk=key).values_list("expire_date"), "key")
_PASSWORD = Read(
    lambda pk, word: Player.objects.filter(pk=pk, password=word, is_active=True).values_list("pk"),
    *(-1, "word"),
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


def has_ended(login: Login) -> bool:
    """Say of one login what `ended` says of many."""
    if login.token_id:
        return not _LIVE_TOKEN.rows(login.token_id)
    expiries = _SESSION.rows(login.session_key or "")
    is_signed_in = any(expiry > timezone.now() for [expiry] in expiries)
    return not (is_signed_in and _PASSWORD.rows(login.player_id, login.password_hash or ""))


def ended(logins: Collection[Login]) -> set[Login]:
    """Return the logins that logging out, a new password or a closed account has ended."""
    token_ids = {login.token_id for login in logins if login.token_id}
    browsers = [login for login in logins if login.session_key]
    live_tokens = set(tokens.live().filter(pk__in=token_ids).values_list("pk", flat=True))
    live_sessions = set(
        Session.objects.filter(
            pk__in=[login.session_key for login in browsers], expire_date__gt=timezone.now()
        ).values_list("pk", flat=True)
    )
    passwords = set(
        Player.objects.filter(
            pk__in=[login.player_id for login in browsers], is_active=True
        ).values_list("pk", "password")
    )

    def is_live(login: Login) -> bool:
        if login.token_id:
            return login.token_id in live_tokens
        same_password = (login.player_id, login.password_hash) in passwords
        return same_password and login.session_key in live_sessions

    return {login for login in logins if not is_live(login)}
