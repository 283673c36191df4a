from django.urls import path

from poolsite.help import views

urlpatterns = [
    path("", views.show_contents, name="help"),
    path("api/", views.show_api_reference, name="api_reference"),
    path("<slug:name>/", views.show_page, name="help_page"),
]
