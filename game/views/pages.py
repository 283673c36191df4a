import json

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import OPENING_BALANCE
from accounts.views import player_of
from game.models import Table
from game.physics import describe_coefficients, table_geometry
from game.rules import GAMES
from game.services import lobby, tables
from game.table.refusals import Refusal


@require_safe
@never_cache
def show_lobby(request: HttpRequest) -> HttpResponse:
    try:
        page = lobby.page(lobby.page_number(request.GET.get("page")))
    except Refusal as refusal:
        raise Http404 from refusal
    own_table = None
    if request.user.is_authenticated:
        own_table = Table.objects.filter(seats__player=request.user).first()
    context = {
        "page": page,
        "tables": list(page),
        "own_table": own_table,
        "opening_balance": OPENING_BALANCE,
    }
    return render(request, "game/lobby.html", context)


@require_safe
@never_cache
@login_required
def show_table(request: HttpRequest, table_id: int) -> HttpResponse:
    player_id = player_of(request).pk
    tables.attend(table_id, player_id)
    try:
        news = tables.look(table_id, player_id)
    except Refusal as refusal:
        raise Http404 from refusal
    snapshot = json.loads(news.addressed_to(news.people[player_id]))
    config = snapshot["config"]
    context = {
        "table": {"id": snapshot["id"], "name": snapshot["name"]},
        "snapshot": snapshot,
        "rules": GAMES[snapshot["game"]],
        "coefficients": describe_coefficients(table_geometry(config["table"], config["ball_size"])),
    }
    return render(request, "game/table.html", context)
