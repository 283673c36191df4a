"""Showing tournaments on other pages."""

from typing import Any

from django import template

from game.tournaments.selectors import listing

register = template.Library()

UPCOMING_SHOWN = 3


@register.inclusion_tag("tournaments/upcoming.html")
def upcoming_tournaments() -> dict[str, Any]:
    """Show the next few that are in play or to come, and nothing if there are none."""
    return {"tournaments": listing.upcoming(UPCOMING_SHOWN)}


@register.inclusion_tag("tournaments/call.html", takes_context=True)
def tournament_call(context: template.Context) -> dict[str, Any]:
    """Call an entrant to check in or sit down, whatever page they are on."""
    user = context.get("user")
    if not (user and user.is_authenticated):
        return {}
    return {"is_entrant": listing.is_entrant(user.pk)}
