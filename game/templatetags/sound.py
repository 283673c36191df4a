"""A player's sound settings, for the pages that play films and have no Settings dialog."""

import json

from django import template

from game.services import preferences

register = template.Library()


@register.simple_tag(takes_context=True)
def sound_preferences(context: template.Context) -> str:
    stored = getattr(context.get("user"), "preferences", {})
    return json.dumps(preferences.for_films(stored))
