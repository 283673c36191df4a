"""The routes of the bounce puzzle."""

from django.http import JsonResponse
from django.urls import path
from django.utils.cache import add_never_cache_headers
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request

from game.api.bounce_schema import Bounce
from game.api.views import REFUSALS, SignedView
from game.models.bounce import BounceGame
from game.services.bounce import dealing, guesses, telling

_VARIANT = OpenApiParameter("variant", str, OpenApiParameter.PATH, enum=BounceGame.Variant.values)
_ANSWERS = {200: Bounce, **REFUSALS}


class BounceView(SignedView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(
        operation_id="get_bounce",
        parameters=[_VARIANT, OpenApiParameter("number", int)],
        responses=_ANSWERS,
    )
    def get(self, request: Request, variant: str) -> JsonResponse:
        """Return the caller's current game of the bounce puzzle, or the one with this number."""
        return _tell(dealing.asked_for(request.user.pk, variant, request.GET.get("number")))


class GuessView(SignedView):
    @extend_schema(
        operation_id="guess_bounce",
        parameters=[_VARIANT],
        request={"application/json": guesses.BounceGuess},
        responses=_ANSWERS,
    )
    def post(self, request: Request, variant: str) -> JsonResponse:
        """Call a pocket. Calling it again changes nothing."""
        return _tell(guesses.call(self.player_id, dealing.variant_named(variant), self.sent()))


class RackView(SignedView):
    @extend_schema(operation_id="rack_bounce", request=None, responses=_ANSWERS)
    def post(self, request: Request) -> JsonResponse:
        """Deal a practice board, in place of the caller's last."""
        return _tell(dealing.rack(self.player_id))


def _tell(game: BounceGame) -> JsonResponse:
    response = JsonResponse(telling.describe(game))
    add_never_cache_headers(response)
    return response


urlpatterns = [
    path("api/bounce/practice/rack", RackView.as_view()),
    path("api/bounce/<str:variant>/", BounceView.as_view()),
    path("api/bounce/<str:variant>/guess", GuessView.as_view()),
]
