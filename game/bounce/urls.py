from django.urls import path

from game.bounce import api, views

urlpatterns = [
    path("bounce/", views.show_bounce, name="bounce"),
    path("api/bounce/practice/rack", api.RackView.as_view()),
    path("api/bounce/<str:variant>/", api.BounceView.as_view()),
    path("api/bounce/<str:variant>/guess", api.GuessView.as_view()),
]
