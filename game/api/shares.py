"""The routes for links to shots and matches, and for exports."""

from typing import Any

from django.http import JsonResponse
from django.urls import path
from django.utils.cache import add_never_cache_headers
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.limits import address_of
from game.api import review_schema, share_schema
from game.api.views import REFUSALS, SignedView
from game.models import Match
from game.services import history, link_pace, lobby, screenings, shares, transcripts
from game.services.fields import Fields


class SharesView(SignedView):
    @extend_schema(
        operation_id="share",
        request={"application/json": shares.NewShare},
        responses={200: share_schema.Link, **REFUSALS},
    )
    def post(self, request: Request) -> JsonResponse:
        """Return your link to a shot or a finished match. Anyone who has it may watch."""
        share = shares.make(self.player_id, self.sent())
        return JsonResponse(_in_full(request, shares.outline(share)))

    @extend_schema(
        operation_id="list_shares",
        parameters=[OpenApiParameter("page", int)],
        responses={200: share_schema.Links, **REFUSALS},
    )
    def get(self, request: Request) -> JsonResponse:
        """List the caller's links, newest first."""
        page = shares.page(self.player_id, lobby.page_number(request.query_params.get("page")))
        page.object_list = [_in_full(request, link) for link in page]
        return self.paged(request, page)


class WithdrawView(SignedView):
    @extend_schema(
        operation_id="withdraw_share",
        request=None,
        responses={200: share_schema.Withdrawn, **REFUSALS},
    )
    def post(self, request: Request, code: str) -> JsonResponse:
        """Make a link of yours stop working, for good."""
        shares.withdraw(self.player_id, code)
        return JsonResponse({"withdrawn": code})


class ExportView(SignedView):
    @extend_schema(
        operation_id="export_match", responses={200: share_schema.Transcript, **REFUSALS}
    )
    def get(self, request: Request, match_id: int) -> JsonResponse:
        """Return a finished match as a file that `audit` verifies."""
        match = history.find(match_id, self.player_id)
        return _download(match, asker=f"player {self.player_id}")


class LinkView(APIView):
    """A call for which a link's code is all that is needed."""

    authentication_classes = ()
    permission_classes = ()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        link_pace.charge_look(address_of(request))
        self.share = shares.find(kwargs["code"])

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        add_never_cache_headers(response)  # A link may be withdrawn.
        return super().finalize_response(request, response, *args, **kwargs)


class ScreeningView(LinkView):
    @extend_schema(operation_id="get_share", responses={200: share_schema.Screening, **REFUSALS})
    def get(self, request: Request, code: str) -> JsonResponse:
        """Return what a link shows."""
        return JsonResponse(screenings.describe(self.share))


class SharedFilmView(LinkView):
    @extend_schema(operation_id="get_shared_film", responses={200: review_schema.Film, **REFUSALS})
    def get(self, request: Request, code: str, number: int) -> JsonResponse:
        """Return one of a link's shots, to play back."""
        return JsonResponse(screenings.film(self.share, number))


class SharedExportView(LinkView):
    @extend_schema(
        operation_id="export_shared_match", responses={200: share_schema.Transcript, **REFUSALS}
    )
    def get(self, request: Request, code: str) -> JsonResponse:
        """Return a shared match as a file that `audit` verifies."""
        match = screenings.whole_match(self.share)
        return _download(match, asker=address_of(request))


def _in_full(request: Request, link: Fields) -> Fields:
    return {**link, "url": request.build_absolute_uri(link["url"])}


def _download(match: Match, asker: str) -> JsonResponse:
    link_pace.charge_chore(asker)
    return JsonResponse(
        transcripts.write(match),
        json_dumps_params={"separators": (",", ":")},
        headers={"Content-Disposition": f'attachment; filename="poolsite-match-{match.pk}.json"'},
    )


urlpatterns = [
    path("api/shares/", SharesView.as_view()),
    path("api/shares/<str:code>/", ScreeningView.as_view()),
    path("api/shares/<str:code>/shots/<int:number>", SharedFilmView.as_view()),
    path("api/shares/<str:code>/export", SharedExportView.as_view(), name="shared_export"),
    path("api/shares/<str:code>/withdraw", WithdrawView.as_view()),
    path("api/matches/<int:match_id>/export", ExportView.as_view(), name="export"),
]
