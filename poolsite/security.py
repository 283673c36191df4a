"""What stands in front of every request and socket."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port, validate_host

from game.api import refusals
from game.realtime import handshake, routes
from game.table.refusals import Code, Refusal

View = Callable[[HttpRequest], HttpResponse]
Asgi = Callable[[Any, Any, Any], Awaitable[None]]


def is_licensed(host: str) -> bool:
    domain, _ = split_domain_port(host)
    return bool(domain) and validate_host(domain, settings.ALLOWED_HOSTS)


def licensed_hosts_only(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            detail = "This site is not licensed for this host. Add it to POOL_LICENSED_HOSTS."
            return refusals.respond(Refusal(Code.UNLICENSED_HOST, detail))
        return get_response(request)

    return middleware


def secure_cookies(get_response: View) -> View:
    """Mark cookies Secure under HTTPS. A setting cannot: one site may be reached both ways."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def licensed_sockets_only(sockets: Asgi) -> Asgi:
    async def middleware(scope: Any, receive: Any, send: Any) -> None:
        licensed = is_licensed(handshake.headers_of(scope).get("host", ""))
        await (sockets if licensed else routes.refuse)(scope, receive, send)

    return middleware
