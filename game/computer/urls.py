from django.urls import path

from game.computer import api, views

urlpatterns = [
    path("career/", views.show_career, name="career"),
    path("api/career/", api.CareerView.as_view()),
]
