from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        # Logging out belongs to `accounts`, which may not know of tables.
        user_logged_out.connect(_on_logout)


def _on_logout(user: Any, **details: Any) -> None:
    from game.services import members

    if user is not None:
        members.withdraw_consent(user)
