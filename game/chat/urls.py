from django.urls import path

from game.chat import views

urlpatterns = [path("accounts/blocked/", views.show_blocked, name="blocked")]
