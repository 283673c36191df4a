from django.urls import path

from game.analysis import api, views

urlpatterns = [
    path("matches/<int:match_id>/analysis/", views.show_analysis, name="analysis"),
    path("api/matches/<int:match_id>/analysis", api.AnalysisView.as_view()),
    path("api/matches/<int:match_id>/shots/<int:number>/better", api.BetterView.as_view()),
]
