from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from accounts import players
        from game.bounce.services import records as bounce
        from game.chat.services import guest_merge
        from game.play.services import guests
        from game.solo.services import guest_merge as solo_guest_merge
        from league.trophies import achievements

        players.renamed.connect(guests.rename_at_tables)
        players.renamed.connect(guest_merge.note_rename)
        players.inherited.connect(guest_merge.inherit)
        players.inherited.connect(
            achievements.inherit
        )  # Before the next, or a trophy is told twice.
        players.inherited.connect(solo_guest_merge.inherit)
        players.inherited.connect(bounce.inherit)
        # Logging out belongs to `accounts`, which may not know of tables.
        user_logged_out.connect(_on_logout)


def _on_logout(user: Any, **details: Any) -> None:
    from game.play.services import members

    if user is not None:
        members.withdraw_consent(user)
