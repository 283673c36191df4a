"""The lobby, the table, and the way into a room."""

import json

from csp.decorators import csp_update
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.players import OPENING_BALANCE
from accounts.preferences import services as preferences_services
from accounts.views.pages import player_of
from game.ai.levels import DEFAULT_LEVEL
from game.lobby import menu
from game.lobby import selectors as lobby_selectors
from game.physics import describe_coefficients, table_geometry
from game.play.models import Table
from game.play.services import admission, own_tables, states, tables
from game.rules import DEFAULT_GAME
from game.solo.views import goals
from game.table.config import Mode
from poolsite.common.errors import Code, Refusal

OWN_TABLES_SHOWN = 6


@require_safe
@never_cache
def show_lobby(request: HttpRequest) -> HttpResponse:
    try:
        number, game = lobby_selectors.asked_for(request.GET)
    except Refusal as refusal:
        raise Http404 from refusal
    page = lobby_selectors.page(number, game)
    context: dict[str, object] = {
        "page": page,
        "tables": list(page),
        "game": game,
        "quick_game": game or DEFAULT_GAME,
        "menu": menu.of_games(),
        "levels": menu.of_levels(),
        "default_level": DEFAULT_LEVEL,
        "opening_balance": OPENING_BALANCE,
        **goals.for_lobby(request),
    }
    if request.user.is_authenticated:
        own = Table.objects.defer("match_state")
        waiting = own.filter(seats__player=request.user, seats__is_timed=False).distinct()
        newest = waiting.exclude(mode=Mode.SOLO).order_by("-pk")
        context["waiting_tables"] = newest[:OWN_TABLES_SHOWN]
    return render(request, "lobby/lobby.html", context)


@require_safe
@never_cache
@gzip_page
@login_required
@csp_update(settings.RADIO_POLICY)  # type: ignore[arg-type]  # Typed for a request alone.
def show_table(request: HttpRequest, table_id: int) -> HttpResponse:
    player = player_of(request)
    tables.attend(table_id, player.pk)
    try:
        news = tables.look(table_id, player.pk)
        is_member = admission.is_member(states.find(table_id), player.pk)
    except Refusal as refusal:
        if refusal.code is Code.NOT_ADMITTED:
            return _show_door(request, table_id, refusal)
        raise Http404 from refusal
    snapshot = json.loads(news.addressed_to(news.people[player.pk]))
    config = snapshot["config"]
    context = {
        "table": {"id": snapshot["id"], "name": snapshot["name"]},
        "snapshot": snapshot,
        "is_member": is_member,
        "preferences": preferences_services.dialog(player),
        "coefficients": describe_coefficients(table_geometry(config["table"], config["ball_size"])),
    }
    return render(request, "play/table.html", context)


def _show_door(request: HttpRequest, table_id: int, refusal: Refusal) -> HttpResponse:
    """Only a room can be watched, or has a name that outsiders may know."""
    rooms = Table.objects.filter(pk=table_id, mode=Mode.ROOM)
    room = rooms.values("id", "name").annotate(taken=Count("seats")).order_by("pk").first()
    template = "play/watch.html" if room else "lobby/join.html"
    return render(request, template, {"table": room, "fault": refusal.detail}, status=403)


@never_cache
def join_room(request: HttpRequest, code: str = "") -> HttpResponse:
    """A link only fills the code in: following one must not take a seat, or test a code."""
    if not (typed := request.POST.get("code", "").strip()):
        return render(request, "lobby/join.html", {"code": code})
    code = typed
    try:
        table_id = own_tables.join(guests.welcome(request).pk, code)
    except Refusal as refusal:
        context = {"code": code, "fault": refusal.detail}
        if refusal.code is Code.NEEDS_ACCOUNT:
            context["way_back"] = f"{reverse('join')}{''.join(filter(str.isalnum, code))}/"
        response = render(request, "lobby/join.html", context)
        if refusal.code is Code.RATE_LIMITED:
            response.status_code, response["Retry-After"] = 429, refusal.wait
        return response
    return redirect("table", table_id)
