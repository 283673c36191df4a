"""The routes for finished matches."""

from django.http import HttpResponse, JsonResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request

from game.analysis import jobs, serializers
from game.lobby import selectors as lobby_selectors
from game.play.api.tables import REFUSALS, ApiView
from game.play.serializers import snapshot
from game.play.services import history, recordings
from poolsite.common import fields

_AFTER = OpenApiParameter("after", int, description="Leave out the shots up to this number.")


class MatchesView(ApiView):
    @extend_schema(
        operation_id="list_matches",
        parameters=[OpenApiParameter("page", int)],
        responses={200: serializers.History, **REFUSALS},
    )
    def get(self, request: Request) -> JsonResponse:
        """List the caller's finished matches, newest first."""
        number = lobby_selectors.page_number(request.query_params.get("page"))
        return self.paged(request, history.page(self.player_id, number))


class MatchView(ApiView):
    @extend_schema(operation_id="get_match", responses={200: serializers.FullMatch, **REFUSALS})
    def get(self, request: Request, match_id: int) -> JsonResponse:
        """Return a finished match, with the referee's words on each shot."""
        return JsonResponse(history.describe(match_id, self.player_id))


class FilmView(ApiView):
    @extend_schema(operation_id="get_film", responses={200: serializers.Film, **REFUSALS})
    def get(self, request: Request, match_id: int, number: int) -> JsonResponse:
        """Return a shot, to play back."""
        shot = history.shot_of(history.find(match_id, self.player_id), number)
        return JsonResponse(recordings.recording_of(shot))


class BetterView(ApiView):
    @extend_schema(operation_id="get_better_film", responses={200: serializers.Film, **REFUSALS})
    def get(self, request: Request, match_id: int, number: int) -> JsonResponse:
        """Return the shot that the analysis would have played instead."""
        return JsonResponse(jobs.better_film(match_id, number, self.player_id))


class RetryView(ApiView):
    @extend_schema(
        operation_id="retry", request=None, responses={200: snapshot.Snapshot, **REFUSALS}
    )
    def post(self, request: Request, match_id: int, number: int) -> HttpResponse:
        """Make a one-device table that begins where a shot did."""
        return self.snapshot(history.retry(match_id, number, self.player_id))


class AnalysisView(ApiView):
    @extend_schema(
        operation_id="get_analysis",
        parameters=[_AFTER],
        responses={200: serializers.Analysis, **REFUSALS},
    )
    def get(self, request: Request, match_id: int) -> JsonResponse:
        """Return as much of a match's analysis as is done."""
        after = fields.query_number("after", request.query_params.get("after"), least=0)
        return JsonResponse(jobs.look(match_id, self.player_id, after))

    @extend_schema(
        operation_id="analyse", request=None, responses={200: serializers.Analysis, **REFUSALS}
    )
    def post(self, request: Request, match_id: int) -> JsonResponse:
        """Have a match analysed. Asking again changes nothing."""
        jobs.ask(match_id, self.player_id)
        return JsonResponse(jobs.look(match_id, self.player_id))
