"""The routes of every feature that has a `urls` module."""

from importlib.util import find_spec

from django.urls import include, path

from game.apps import FEATURES

urlpatterns = [
    path("", include(f"{feature}.urls")) for feature in FEATURES if find_spec(f"{feature}.urls")
]
