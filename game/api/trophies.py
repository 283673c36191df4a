"""The routes for the career and for trophies."""

from django.http import HttpResponse, JsonResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request

from game.api import schema, trophy_schema
from game.api.views import REFUSALS, SignedView
from game.services import career, trophies


class CareerView(SignedView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(operation_id="get_career", responses={200: trophy_schema.Career, **REFUSALS})
    def get(self, request: Request) -> JsonResponse:
        """List the career's opponents, and how far the caller has come."""
        return JsonResponse(career.describe(request.user.pk))

    @extend_schema(
        operation_id="play_career",
        request={"application/json": career.CareerMatch},
        responses={200: schema.Snapshot, **REFUSALS},
    )
    def post(self, request: Request) -> HttpResponse:
        """Begin a match with an opponent who is open, or go back to the one in play."""
        return self.snapshot(career.challenge(self.player_id, self.sent()))


class TrophiesView(SignedView):
    permission_classes = [AllowAny]

    @extend_schema(operation_id="list_trophies", responses={200: trophy_schema.Case, **REFUSALS})
    def get(self, request: Request) -> JsonResponse:
        """List every trophy, with the caller's progress."""
        return JsonResponse(trophies.case(request.user.pk))


class AnnounceView(SignedView):
    @extend_schema(
        operation_id="announce_trophies",
        request=None,
        responses={200: trophy_schema.NewTrophies, **REFUSALS},
    )
    def post(self, request: Request) -> JsonResponse:
        """Return the trophies that the caller has earned since this was last called."""
        return JsonResponse({"results": trophies.announce(self.player_id)})


urlpatterns = [
    path("api/career/", CareerView.as_view()),
    path("api/trophies/", TrophiesView.as_view()),
    path("api/trophies/announce", AnnounceView.as_view()),
]
