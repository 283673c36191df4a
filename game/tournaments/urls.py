from django.urls import path

from game.tournaments import api, views

urlpatterns = [
    path("tournaments/", views.show_list, name="tournaments"),
    path("tournaments/new/", views.show_form, name="new_tournament"),
    path("tournaments/<int:tournament_id>/", views.show_tournament, name="tournament"),
    path("api/tournaments/", api.TournamentsView.as_view()),
    path("api/tournaments/calls", api.CallsView.as_view()),
    path("api/tournaments/<int:tournament_id>/", api.TournamentView.as_view()),
    *(
        path(f"api/tournaments/<int:tournament_id>/{name}", api.action_view(name, act).as_view())
        for name, act in api.ACTIONS.items()
    ),
]
