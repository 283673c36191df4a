"""How often one address may guess a password or register.

Attempts are rows, so every process shares them and a restart forgives nothing. Each is written
before it is judged, so a burst of simultaneous guesses cannot slip past the count.
"""

import ipaddress
import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.models import Attempt, Player

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Limit:
    what: str
    count: int
    minutes: int


ADMIN_LOGINS = Limit("failed admin logins", count=5, minutes=5)
PLAYER_LOGINS = Limit("failed logins", count=8, minutes=5)
REGISTRATIONS = Limit("registrations", count=5, minutes=10)


class LimitReached(Exception):
    def __init__(self, limit: Limit, wait: int) -> None:
        super().__init__(f"Too many {limit.what} from your address. Try again in {wait} seconds.")
        self.wait = wait


class LimitMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, LimitReached):
            return None
        response = render(request, "429.html", {"reason": str(error)}, status=429)
        response["Retry-After"] = error.wait
        return response


def address_of(request: HttpRequest) -> str:
    """Return the caller's address; for IPv6 its /64, all of which one customer usually holds."""
    try:
        address = ipaddress.ip_address(request.META.get(settings.CLIENT_ADDRESS_HEADER, "").strip())
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


@contextmanager
def password_guess(request: HttpRequest, limit: Limit, player: Player | None) -> Iterator[None]:
    """Count a failed login unless the block succeeds. An admin's is theirs on every route."""
    limits = {limit, ADMIN_LOGINS} if player and player.is_staff else {limit}
    attempts = _begin(request, limits)
    try:
        yield
    except Exception:
        facts = {"address": address_of(request), "player": player and player.pk}
        logger.info("Failed login", extra=facts)
        raise
    attempts.delete()


@contextmanager
def registration(request: HttpRequest) -> Iterator[None]:
    """Count a registration unless the block fails."""
    attempts = _begin(request, {REGISTRATIONS})
    try:
        yield
    except Exception:
        attempts.delete()
        raise


def _begin(request: HttpRequest, limits: set[Limit]) -> QuerySet[Attempt]:
    address, now = address_of(request), timezone.now()
    # Looking first keeps an address that is already shut out from writing anything.
    _refuse_if_full(address, limits, Attempt.objects.all())
    Attempt.objects.filter(expires_at__lte=now).delete()
    own = [
        Attempt.objects.create(
            limit=limit.what, address=address, expires_at=now + timedelta(minutes=limit.minutes)
        ).pk
        for limit in limits
    ]
    attempts = Attempt.objects.filter(pk__in=own)
    try:
        _refuse_if_full(address, limits, Attempt.objects.exclude(pk__in=own))
    except LimitReached:
        attempts.delete()
        raise
    return attempts


def _refuse_if_full(address: str, limits: set[Limit], attempts: QuerySet[Attempt]) -> None:
    now = timezone.now()
    reached = []
    for limit in limits:
        live = attempts.filter(address=address, limit=limit.what, expires_at__gt=now)
        for last_to_count in live.order_by("-expires_at")[limit.count - 1 : limit.count]:
            wait = math.ceil((last_to_count.expires_at - now).total_seconds())
            reached.append(LimitReached(limit, wait))
    if reached:
        raise max(reached, key=lambda refusal: refusal.wait)
