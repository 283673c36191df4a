"""The shape of a player's preferences, for the OpenAPI schema."""

from typing import Any

from accounts.preferences.services import by_name
from poolsite.common.serializers import Shape


class Preferences(Shape):
    def get_fields(self) -> dict[str, Any]:
        return {name: preference.shape() for name, preference in by_name().items()}
