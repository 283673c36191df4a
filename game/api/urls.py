from django.urls import path, re_path
from drf_spectacular.views import SpectacularAPIView

from game.api import refusals, views

urlpatterns = [
    path("api/tables/", views.LobbyView.as_view(), name="api_lobby"),
    *(path(f"api/tables/<int:table_id>/{name}", view) for name, view in views.TABLE_VIEWS.items()),
    path("api/tables/<int:table_id>/<path:action>", views.by_name),
    path("api/preferences/", views.PreferencesView.as_view()),
    path("api/schema/", SpectacularAPIView.as_view(), name="api_schema"),
    re_path(r"^api/", refusals.no_such_route),
    path("bilard_api.php", views.old_address),
]
