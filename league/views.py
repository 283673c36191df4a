"""The leaders, and players' profiles."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.lobby import selectors as lobby_selectors
from game.rules import GAMES, read_house_rules, rules_for
from league import elo, leaders, profiles, rating_chart, results
from poolsite.common import fields
from poolsite.common.errors import Refusal


def _rack_name(game: str) -> str:
    return rules_for(game, read_house_rules(game, {})).rack_name


@require_safe
@never_cache
def show_leaders(request: HttpRequest) -> HttpResponse:
    try:
        game = leaders.read_game(request.GET.get("game"))
        number = lobby_selectors.page_number(request.GET.get("page"))
    except Refusal as refusal:
        raise Http404 from refusal
    found = leaders.page(game, number, request.user.pk)
    context = {
        "game": found.game,
        "title": GAMES[found.game].title,
        "rack_name": _rack_name(found.game),
        "games": [(key, GAMES[key].title, found.sizes[key]) for key in GAMES],
        "page": found.page,
        "own": found.own,
        "is_own_elsewhere": found.own and found.own not in found.page,
        "first_rating": elo.FIRST_RATING,
        "most_points": elo.K,
        "most_racks": results.MOST_RACKS_A_DAY,
    }
    return render(request, "league/leaders.html", context)


@require_safe
@never_cache
def show_profile(request: HttpRequest, name: str) -> HttpResponse:
    try:
        player = profiles.find(name)
        game = leaders.read_game(request.GET.get("game"))
        before = fields.query_number("before", request.GET.get("before"), least=0)
    except Refusal as refusal:
        raise Http404 from refusal
    profile = profiles.describe(player, request.user.pk)
    record = profile["league"]
    games = record["games"] if record else []
    shown = next((each for each in games if each["game"] == game), games[0] if games else None)
    context = {
        "player": player,
        "is_own": player.pk == request.user.pk,
        "record": record,
        "honours": profile["trophies"],
        "shown": shown,
        "rack_name": shown and _rack_name(shown["game"]),
        "chart": shown and rating_chart.lay_out(shown["chart"]),
        "matches": profiles.matches(player, request.user.pk, before),
        "before": before,
    }
    return render(request, "league/profile.html", context)


urlpatterns = [
    path("league/", show_leaders, name="league"),
    path("players/<str:name>/", show_profile, name="profile"),
]
