"""Showing trophies, and the looks that they unlock, on any page."""

import json
from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe

from league.trophies import achievements, medals
from league.trophies.catalogue import TROPHIES, Trophy
from league.trophies.looks import LOOKS

register = template.Library()


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value)


@register.filter
def trophy(slug: str) -> Trophy:
    return TROPHIES[slug]


@register.simple_tag
def medal(slug: str) -> SafeString:
    return mark_safe(medals.draw(slug))


@register.inclusion_tag("league/trophies/swatch.svg")
def swatch(part: str, slug: str) -> dict[str, Any]:
    return {"part": part, **LOOKS[part][slug].palette}


@register.inclusion_tag("league/trophies/notice.html", takes_context=True)
def trophy_notice(context: template.Context, is_held: bool = False) -> dict[str, Any]:
    """Tell a player of new trophies, on any page. One that `is_held` picks its own moment."""
    user = context.get("user")
    has_unannounced = user and achievements.of(user.pk).unannounced
    return {
        "has_unannounced": has_unannounced,
        "is_held": is_held,
        "csrf_token": context.get("csrf_token"),
    }
