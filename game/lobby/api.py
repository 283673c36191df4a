"""The route that finds an opponent."""

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from game.lobby import quick_play
from game.play.api.tables import REFUSALS, ApiView
from game.play.serializers import snapshot


class QuickPlayView(ApiView):
    @extend_schema(
        operation_id="quick_play",
        request={"application/json": quick_play.Wish},
        responses={200: snapshot.Snapshot, **REFUSALS},
    )
    def post(self, request: Request) -> HttpResponse:
        """Join the nearest-rated player who is waiting for this game, or wait for the next."""
        return self.snapshot(quick_play.find_game(self.player_id, self.sent()))


urlpatterns = [path("api/quick-play/", QuickPlayView.as_view())]
