from django.urls import include, path

from adminpanel.site import panel
from game.analysis import views as analysis_views
from game.play import views as play_views
from poolsite.ops.health import check_health
from poolsite.ops.metrics import show_metrics

urlpatterns = [
    path("", play_views.show_lobby, name="lobby"),
    path("tables/<int:table_id>/", play_views.show_table, name="table"),
    path("matches/", analysis_views.show_matches, name="matches"),
    path("matches/<int:match_id>/analysis/", analysis_views.show_analysis, name="analysis"),
    path("join/", play_views.join_room, name="join"),
    path("join/<str:code>/", play_views.join_room),
    path("", include("game.bounce.views")),
    path("", include("accounts.blocks.views")),
    path("", include("league.views")),
    path("", include("game.offline.views")),
    path("", include("game.solo.views.puzzles")),
    path("", include("game.replays.views")),
    path("", include("game.solo.views.goals")),
    path("", include("game.tournaments.views")),
    path("", include("league.trophies.views")),
    path("", include("poolsite.pwa.views")),
    path("admin/", panel.urls),
    path("accounts/", include("accounts.personal_data.views")),
    path("accounts/", include("accounts.urls")),
    path("healthz", check_health, name="health"),
    path("metrics", show_metrics),
    path("", include("game.play.urls")),
]
