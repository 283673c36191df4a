from django.urls import path

from game.play import views
from game.play.api import me, tables

urlpatterns = [
    path("tables/<int:table_id>/", views.show_table, name="table"),
    path("api/me/", me.MeView.as_view()),
    *(path(f"api/tables/<int:table_id>/{name}", view) for name, view in tables.views().items()),
    path("api/tables/<int:table_id>/<path:action>", tables.by_name),
    path("bilard_api.php", tables.old_address),
]
