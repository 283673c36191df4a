from django.urls import include, path

from adminpanel.site import panel
from game.views import matches, pages
from poolsite.health import check_health
from poolsite.metrics import show_metrics

urlpatterns = [
    path("", pages.show_lobby, name="lobby"),
    path("tables/<int:table_id>/", pages.show_table, name="table"),
    path("matches/", matches.show_matches, name="matches"),
    path("matches/<int:match_id>/analysis/", matches.show_analysis, name="analysis"),
    path("join/", pages.join_room, name="join"),
    path("join/<str:code>/", pages.join_room),
    path("", include("game.views.bounce")),
    path("", include("game.views.company")),
    path("", include("game.views.league")),
    path("", include("game.views.offline")),
    path("", include("game.views.puzzles")),
    path("", include("game.views.shares")),
    path("", include("game.views.solo")),
    path("", include("game.views.tournaments")),
    path("", include("game.views.trophies")),
    path("", include("poolsite.installing.views")),
    path("admin/", panel.urls),
    path("accounts/", include("game.views.account")),
    path("accounts/", include("accounts.urls")),
    path("healthz", check_health, name="health"),
    path("metrics", show_metrics),
    path("", include("game.api.urls")),
]
