from django.urls import include, path

from game.views import pages
from poolsite.health import check_health

urlpatterns = [
    path("", pages.show_lobby, name="lobby"),
    path("tables/<int:table_id>/", pages.show_table, name="table"),
    path("accounts/", include("accounts.urls")),
    path("healthz", check_health, name="health"),
    path("", include("game.api.urls")),
]
