"""The lobby, the table, and the way into a room."""

import json

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import preferences
from accounts.players import OPENING_BALANCE
from accounts.views import player_of
from game.ai.levels import DEFAULT_LEVEL
from game.models import Table
from game.physics import describe_coefficients, table_geometry
from game.services import lobby, own_tables, tables
from game.table.refusals import Code, Refusal
from game.views import menu

OWN_TABLES_SHOWN = 6


@require_safe
@never_cache
def show_lobby(request: HttpRequest) -> HttpResponse:
    try:
        page = lobby.page(lobby.page_number(request.GET.get("page")))
    except Refusal as refusal:
        raise Http404 from refusal
    context = {"page": page, "tables": list(page), "opening_balance": OPENING_BALANCE}
    if request.user.is_authenticated:
        own = Table.objects.defer("match_state")
        waiting = own.filter(seats__player=request.user, seats__is_timed=False).distinct()
        context.update(
            own_table=own.filter(seats__player=request.user, seats__is_timed=True).first(),
            waiting_tables=waiting.order_by("-pk")[:OWN_TABLES_SHOWN],
            menu=menu.of_games(),
            levels=menu.of_levels(),
            default_level=DEFAULT_LEVEL,
        )
    return render(request, "game/lobby.html", context)


@require_safe
@never_cache
@login_required
def show_table(request: HttpRequest, table_id: int) -> HttpResponse:
    player = player_of(request)
    tables.attend(table_id, player.pk)
    try:
        news = tables.look(table_id, player.pk)
    except Refusal as refusal:
        if refusal.code is Code.NOT_ADMITTED:
            return render(request, "game/join.html", {"fault": refusal.detail}, status=403)
        raise Http404 from refusal
    snapshot = json.loads(news.addressed_to(news.people[player.pk]))
    config = snapshot["config"]
    context = {
        "table": {"id": snapshot["id"], "name": snapshot["name"]},
        "snapshot": snapshot,
        "preferences": preferences.of(player),
        "coefficients": describe_coefficients(table_geometry(config["table"], config["ball_size"])),
    }
    return render(request, "game/table.html", context)


@never_cache
@login_required
def join_room(request: HttpRequest, code: str = "") -> HttpResponse:
    """A link only fills the code in: following one must not take a seat, or test a code."""
    if request.method != "POST":
        return render(request, "game/join.html", {"code": code})
    code = request.POST.get("code", "")
    try:
        news = own_tables.join(player_of(request).pk, code)
    except Refusal as refusal:
        response = render(request, "game/join.html", {"code": code, "fault": refusal.detail})
        if refusal.code is Code.RATE_LIMITED:
            response.status_code, response["Retry-After"] = 429, refusal.wait
        return response
    return redirect("table", news.table_id)
