"""A player's sound settings, for the pages that play recordings and have no Settings dialog."""

import json

from django import template

from accounts.preferences import services as preferences_services

register = template.Library()


@register.simple_tag(takes_context=True)
def sound_preferences(context: template.Context) -> str:
    stored = getattr(context.get("user"), "preferences", {})
    return json.dumps(preferences_services.for_playback(stored))
