from django.urls import path

from game.solo.api import play as goals_api
from game.solo.api import puzzles as puzzles_api
from game.solo.logic.goals import Kind
from game.solo.views import pages as goals_views
from game.solo.views import puzzles as puzzles_views

urlpatterns = [
    path("solo/", goals_views.show_overview, name="solo"),
    path("solo/tutorial/", goals_views.show_course, {"kind": Kind.TUTORIAL}, name="solo_tutorial"),
    path("solo/drills/", goals_views.show_course, {"kind": Kind.DRILL}, name="solo_drills"),
    path("solo/tricks/", goals_views.show_course, {"kind": Kind.TRICK}, name="solo_tricks"),
    path("solo/daily/", goals_views.show_daily, name="solo_daily"),
    path("solo/challenges/", goals_views.show_challenges, name="solo_challenges"),
    path("solo/run/", goals_views.show_run, name="solo_run"),
    path("puzzles/new/", puzzles_views.show_maker, name="puzzle_maker"),
    path("puzzles/<str:token>/", puzzles_views.show_puzzle, name="puzzle"),
    path("api/solo/offline-drills/", goals_api.OfflineDrillView.as_view()),
    path("api/solo/", goals_api.SoloView.as_view()),
    path("api/solo/leaders/", goals_api.LeadersView.as_view()),
    path("api/solo/decline-tutorial/", goals_api.DeclineView.as_view()),
    path("api/puzzles/check", puzzles_api.CheckView.as_view()),
]
