from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularAPIView

from game.api import match_views, refusals, views

_SHOT = "api/matches/<int:match_id>/shots/<int:number>"

urlpatterns = [
    path("api/tables/", views.LobbyView.as_view(), name="api_lobby"),
    *(path(f"api/tables/<int:table_id>/{name}", view) for name, view in views.TABLE_VIEWS.items()),
    path("api/tables/<int:table_id>/<path:action>", views.by_name),
    path("api/matches/", match_views.MatchesView.as_view()),
    path("api/matches/<int:match_id>/", match_views.MatchView.as_view()),
    path("api/matches/<int:match_id>/analysis", match_views.AnalysisView.as_view()),
    path(_SHOT, match_views.FilmView.as_view()),
    path(f"{_SHOT}/better", match_views.BetterView.as_view()),
    path(f"{_SHOT}/retry", match_views.RetryView.as_view()),
    path("api/preferences/", views.PreferencesView.as_view()),
    path("", include("game.api.bounce")),
    path("", include("game.api.league")),
    path("", include("game.api.me")),
    path("", include("game.api.puzzles")),
    path("", include("game.api.quick_play")),
    path("", include("game.api.shares")),
    path("", include("game.api.solo")),
    path("", include("game.api.tournaments")),
    path("", include("game.api.trophies")),
    path("api/schema/", SpectacularAPIView.as_view(), name="api_schema"),
    re_path(r"^api/", refusals.no_such_route),
    path("bilard_api.php", views.old_address),
]
