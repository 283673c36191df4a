"""The routes for the career and for trophies."""

from django.http import HttpResponse, JsonResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request

from game.computer import services as computer_services
from game.play.api.tables import REFUSALS, ApiView
from game.play.serializers import snapshot
from league.trophies import selectors, serializers


class CareerView(ApiView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(operation_id="get_career", responses={200: serializers.Career, **REFUSALS})
    def get(self, request: Request) -> JsonResponse:
        """List the career's opponents, and how far the caller has come."""
        return JsonResponse(computer_services.describe(request.user.pk))

    @extend_schema(
        operation_id="play_career",
        request={"application/json": computer_services.CareerMatch},
        responses={200: snapshot.Snapshot, **REFUSALS},
    )
    def post(self, request: Request) -> HttpResponse:
        """Begin a match with an opponent who is open, or go back to the one in play."""
        return self.snapshot(computer_services.challenge(self.player_id, self.sent()))


class TrophiesView(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(operation_id="list_trophies", responses={200: serializers.Case, **REFUSALS})
    def get(self, request: Request) -> JsonResponse:
        """List every trophy, with the caller's progress."""
        return JsonResponse(selectors.case(request.user.pk))


class AnnounceView(ApiView):
    @extend_schema(
        operation_id="announce_trophies",
        request=None,
        responses={200: serializers.NewTrophies, **REFUSALS},
    )
    def post(self, request: Request) -> JsonResponse:
        """Return the trophies that the caller has earned since this was last called."""
        return JsonResponse({"results": selectors.announce(self.player_id)})


urlpatterns = [
    path("api/career/", CareerView.as_view()),
    path("api/trophies/", TrophiesView.as_view()),
    path("api/trophies/announce", AnnounceView.as_view()),
]
