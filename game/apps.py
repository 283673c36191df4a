"""The game app, and the one list of its features."""

from importlib import import_module
from importlib.util import find_spec

from django.apps import AppConfig

# A package's `registration.register()` is called at start-up and its `urls` are served, if it has
# them. Handlers run in this order.
FEATURES = (
    "game.play",
    "game.chat",
    "game.moderation",
    # Merging a guest locks the players in chat, and achievements after them. Solo's merge must
    # follow the league's, or a trophy is announced twice.
    "league",
    "game.replays",
    "game.analysis",
    "game.computer",
    "game.bounce",
    "game.solo",
    "game.tournaments",
    "game.lobby",
    "game.offline",
)


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        for feature in FEATURES:
            if find_spec(f"{feature}.registration"):
                import_module(f"{feature}.registration").register()
