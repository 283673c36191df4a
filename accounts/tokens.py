"""API tokens. They are long and random, so a fast hash is enough to keep them safe at rest."""

import hashlib
import secrets

from accounts.models import ApiToken, Player


def issue(player: Player) -> str:
    """Make a token. This is the only time that its text is known."""
    text = secrets.token_hex(24)
    ApiToken.objects.create(player=player, digest=_digest(text))
    return text


def from_header(header: str) -> ApiToken | None:
    """Return the live token that an `Authorization: Token …` header carries."""
    match header.split():
        case [scheme, text] if scheme.lower() == "token":
            live = ApiToken.objects.filter(digest=_digest(text), player__is_active=True)
            return live.select_related("player").first()
    return None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
