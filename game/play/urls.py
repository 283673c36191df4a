from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularAPIView

from accounts.api import errors
from game.analysis import api as analysis_api
from game.play.api import tables

_SHOT = "api/matches/<int:match_id>/shots/<int:number>"

urlpatterns = [
    path("api/tables/", tables.LobbyView.as_view(), name="api_lobby"),
    *(path(f"api/tables/<int:table_id>/{name}", view) for name, view in tables.TABLE_VIEWS.items()),
    path("api/tables/<int:table_id>/<path:action>", tables.by_name),
    path("api/matches/", analysis_api.MatchesView.as_view()),
    path("api/matches/<int:match_id>/", analysis_api.MatchView.as_view()),
    path("api/matches/<int:match_id>/analysis", analysis_api.AnalysisView.as_view()),
    path(_SHOT, analysis_api.FilmView.as_view()),
    path(f"{_SHOT}/better", analysis_api.BetterView.as_view()),
    path(f"{_SHOT}/retry", analysis_api.RetryView.as_view()),
    path("api/preferences/", tables.PreferencesView.as_view()),
    path("", include("game.bounce.api")),
    path("", include("league.api")),
    path("", include("game.play.api.me")),
    path("", include("game.solo.api.puzzles")),
    path("", include("game.lobby.api")),
    path("", include("game.replays.api")),
    path("", include("game.solo.api.goals")),
    path("", include("game.tournaments.api")),
    path("", include("league.trophies.api")),
    path("api/schema/", SpectacularAPIView.as_view(), name="api_schema"),
    re_path(r"^api/", errors.no_such_route),
    path("bilard_api.php", tables.old_address),
]
