"""The routes for the league and for profiles. Anyone may read them."""

from django.http import JsonResponse
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from game.lobby import selectors as lobby_selectors
from game.play.api.tables import ApiView
from game.play.serializers import snapshot
from game.rules import GAMES
from league import leaders, profiles, serializers
from poolsite.common import fields

_REFUSALS = dict.fromkeys((400, 401, 404, 429), snapshot.Refusal)
_GAME = OpenApiParameter("game", enum=list(GAMES), description="By default, the busiest.")
_BEFORE = OpenApiParameter("before", int, description="List only matches with lower ids.")


class LeadersView(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="list_leaders",
        parameters=[_GAME, OpenApiParameter("page", int)],
        responses={200: serializers.Leaders, **_REFUSALS},
    )
    def get(self, request: Request) -> JsonResponse:
        """List a game's players, the highest rated first."""
        query = request.query_params
        game, number = (
            leaders.read_game(query.get("game")),
            lobby_selectors.page_number(query.get("page")),
        )
        found = leaders.page(game, number, request.user.pk)
        pages = found.page.paginator

        def link(number: int) -> str | None:
            address = request.build_absolute_uri(f"?game={found.game}&page={number}")
            return address if number in pages.page_range else None

        return JsonResponse(
            {
                "game": found.game,
                "count": pages.count,
                "next": link(found.page.number + 1),
                "previous": link(found.page.number - 1),
                "results": list(found.page),
                "me": found.own,
            }
        )


class ProfileView(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(operation_id="get_profile", responses={200: serializers.Profile, **_REFUSALS})
    def get(self, request: Request, name: str) -> JsonResponse:
        """Return a player's record."""
        return JsonResponse(profiles.describe(profiles.find(name), request.user.pk))


class ProfileMatchesView(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(
        operation_id="list_profile_matches",
        parameters=[_BEFORE],
        responses={200: serializers.ProfileMatches, **_REFUSALS},
    )
    def get(self, request: Request, name: str) -> JsonResponse:
        """List those of a player's matches that the caller may know of, newest first."""
        before = fields.query_number("before", request.query_params.get("before"), least=0)
        return JsonResponse(profiles.matches(profiles.find(name), request.user.pk, before))


urlpatterns = [
    path("api/league/", LeadersView.as_view()),
    path("api/players/<str:name>/", ProfileView.as_view()),
    path("api/players/<str:name>/matches/", ProfileMatchesView.as_view()),
]
