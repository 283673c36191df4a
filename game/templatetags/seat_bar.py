"""The bar that shows a player, on any page, that they have a match in play or a seat."""

from typing import Any

from django import template

from game.play.services import own_seat

register = template.Library()


@register.inclusion_tag("play/seat_bar.html", takes_context=True)
def seat_bar(context: template.Context) -> dict[str, Any]:
    user = context.get("user")
    # A guest can hold no seat that has a clock.
    if not (user and user.is_authenticated) or user.is_guest:
        return {}
    seat = own_seat.describe(user.pk)
    is_here = seat is not None and context["request"].path == f"/tables/{seat['table']}/"
    return {"is_player": True, "seat": None if is_here else seat}
