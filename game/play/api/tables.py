"""The routes. Each reads the request, calls a service, and returns what it said."""

from collections.abc import Collection
from concurrent.futures import Future
from contextlib import nullcontext
from typing import Any

from django.core.paginator import Page
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api import errors
from accounts.preferences import services as preferences_services
from accounts.views.pages import player_of
from game.analysis import coach, pot_chance
from game.analysis import serializers as analysis_serializers
from game.chat import serializers as chat_serializers
from game.chat.actions import CHAT_ACTIONS, ChatAction
from game.chat.services import viewer_state
from game.jobs import clock, waiting
from game.lobby import selectors as lobby_selectors
from game.play.serializers import snapshot as play_snapshot
from game.play.services import actions, own_tables, tables
from game.play.services.snapshots import Snapshot
from poolsite.common import fields, metrics, rate_limits
from poolsite.common.errors import Code, Refusal
from poolsite.common.serializers import Shape

REFUSALS = dict.fromkeys((400, 401, 403, 404, 409, 413, 429, 503), play_snapshot.Refusal)


class ApiView(APIView):
    """A call that counts against its player's rate, if it has a player."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # Read before the CSRF check can consume it as a form.
        self.body = request._request.body
        super().initial(request, *args, **kwargs)
        if request.user.is_authenticated:
            self.player_id = player_of(request).pk
            rate_limits.charge(self.player_id)

    def sent(self) -> fields.Fields:
        return fields.decode(self.body) if self.body else {}

    def snapshot(self, news: Snapshot) -> HttpResponse:
        text = news.addressed_to(news.people[self.player_id])
        response = HttpResponse(text, content_type="application/json")
        add_never_cache_headers(response)
        return response

    def paged(self, request: Request, page: "Page[fields.Fields]") -> JsonResponse:
        def link(number: int) -> str | None:
            if number not in page.paginator.page_range:
                return None
            return replace_query_param(request.build_absolute_uri(), "page", number)

        return JsonResponse(
            {
                "count": page.paginator.count,
                "next": link(page.number + 1),
                "previous": link(page.number - 1),
                "results": list(page),
            }
        )


class PreferencesView(ApiView):
    @extend_schema(
        operation_id="get_preferences", responses={200: play_snapshot.Preferences, **REFUSALS}
    )
    def get(self, request: Request) -> JsonResponse:
        """Return the caller's preferences."""
        return JsonResponse(preferences_services.of(player_of(request)))

    @extend_schema(
        operation_id="set_preferences",
        request={"application/json": play_snapshot.Preferences},
        responses={200: play_snapshot.Preferences, **REFUSALS},
    )
    def post(self, request: Request) -> JsonResponse:
        """Change the preferences that are named."""
        return JsonResponse(preferences_services.change(self.player_id, self.sent()))


class LobbyView(ApiView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(
        operation_id="create_table",
        request={"application/json": own_tables.NewTable},
        responses={200: play_snapshot.Snapshot, **REFUSALS},
    )
    def post(self, request: Request) -> HttpResponse:
        """Make a table of your own, and sit at it."""
        return self.snapshot(own_tables.create(self.player_id, self.sent()))

    @extend_schema(
        operation_id="list_tables",
        parameters=[OpenApiParameter("page", int), OpenApiParameter("game", str)],
        responses={
            200: play_snapshot.Lobby,
            400: play_snapshot.Refusal,
            401: play_snapshot.Refusal,
        },
    )
    def get(self, request: Request) -> JsonResponse:
        """List the tables."""
        return self.paged(
            request, lobby_selectors.page(*lobby_selectors.asked_for(request.query_params))
        )


class TableView(ApiView):
    """A signed call at one table."""

    is_play = False  # Whether a player's clock runs while they wait for the answer.

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with clock.latency.measure() if self.is_play else nullcontext():
            return super().dispatch(request, *args, **kwargs)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        tables.attend(kwargs["table_id"], self.player_id)

    def answer(self, name: str, table_id: int, sent: fields.Fields) -> HttpResponse:
        with metrics.COMMAND_SECONDS.labels(name, "http").time():
            kind, answer = actions.answer(name, table_id, self.player_id, sent)
        if isinstance(answer, Snapshot):
            return self.snapshot(answer)
        if isinstance(answer, Future):
            answer = waiting.for_answer(answer)
        elif answer is None:
            answer = viewer_state.look(table_id, self.player_id)
        response = JsonResponse({"type": kind, **answer} if name in CHAT_ACTIONS else answer)
        add_never_cache_headers(response)
        return response


def _read_view(
    name: str, shape: type[Shape], about: str | None = None, ids: Collection[str] = ()
) -> type[APIView]:
    """`ids` are the names of the optional parameters in its query."""

    class ReadView(TableView):
        @extend_schema(
            operation_id=name,
            description=about or shape.__doc__,
            parameters=[OpenApiParameter(key, int) for key in ids],
            responses={200: shape, **REFUSALS},
        )
        def get(self, request: Request, table_id: int) -> HttpResponse:
            sent = {
                key: fields.query_number(key, text, least=0)
                for key in ids
                if (text := request.query_params.get(key))
            }
            return self.answer(name, table_id, sent)

    return ReadView


def _action_view(
    name: str, form: type[Shape], shape: type[Shape], about: str | None = None
) -> type[APIView]:
    class ActionView(TableView):
        @extend_schema(
            operation_id=name,
            description=about or form.__doc__,
            request={"application/json": form} if form().fields else None,
            responses={200: shape, **REFUSALS},
        )
        def post(self, request: Request, table_id: int) -> HttpResponse:
            return self.answer(name, table_id, self.sent())

    return ActionView


def _question_view(name: str, form: type[Shape], shape: type[Shape]) -> type[APIView]:
    return _action_view(name, form, shape, f"{shape.__doc__} Changes nothing.")


def _dealing_view(name: str, dealing: type[ChatAction]) -> type[APIView]:
    shape = chat_serializers.BY_TYPE[dealing.answer_type]
    if name.startswith("get_"):
        return _read_view(name, shape, dealing.__doc__, list(dealing().fields))
    return _action_view(name, dealing, shape)


_VIEWS = {
    "get_status": _read_view("get_status", play_snapshot.Snapshot, "Return the table's snapshot."),
    "test_session": _read_view("test_session", play_snapshot.Session),
    "get_rules": _read_view("get_rules", play_snapshot.Rules),
    "get_log": _read_view("get_log", play_snapshot.Log),
    "get_replay": _read_view("get_replay", play_snapshot.Replay),
    "pot_chance": _question_view("pot_chance", pot_chance.Question, play_snapshot.PotChance),
    "snap": _question_view("snap", pot_chance.Question, analysis_serializers.Snap),
    "coach": _question_view("coach", coach.CoachQuestion, analysis_serializers.Coaching),
    **{
        name: _action_view(name, form, play_snapshot.Snapshot)
        for name, form in actions.ACTIONS.items()
    },
    **{name: _dealing_view(name, dealing) for name, dealing in CHAT_ACTIONS.items()},
}
TABLE_VIEWS = {
    name: view.as_view(is_play=name == "get_status" or name in actions.ACTIONS)
    for name, view in _VIEWS.items()
}


@csrf_exempt  # The view that it finds checks CSRF itself.
def by_name(request: HttpRequest, table_id: int, action: str) -> HttpResponseBase:
    """Serve an action that is named in some other way than by its own route."""
    view = TABLE_VIEWS.get(action.rstrip("/"))
    if view is None:
        return errors.respond(actions.unknown_action())
    return view(request, table_id=table_id)


@csrf_exempt
def old_address(request: HttpRequest) -> HttpResponseBase:
    table = request.GET.get("table", "")
    if not (table.isascii() and table.isdigit() and len(table) < 19):
        return errors.respond(Refusal(Code.INVALID, "table: Must be a table's id."))
    return by_name(request, int(table), request.GET.get("action", ""))
