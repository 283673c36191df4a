"""The bounce puzzle's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.bounce import selectors
from game.bounce.logic.grades import WEEK
from game.bounce.logic.puzzle import GUESSES
from game.bounce.services import games
from game.jobs import today
from poolsite.common.errors import Refusal


@require_safe
@never_cache
def show_bounce(request: HttpRequest) -> HttpResponse:
    variant = request.GET.get("variant", games.Variant.DAILY)
    try:
        game = games.asked_for(request.user.pk, variant, request.GET.get("number"))
    except Refusal:  # An old link, or somebody else's practice.
        query = {"variant": variant} if variant == games.Variant.HARD else None
        return redirect(reverse("bounce", query=query))
    context = {
        "game": selectors.describe(game),
        "date": today.date_of(game.number),
        "tiers": range(1, len(WEEK) + 1),
        "guesses": range(GUESSES),
    }
    return render(request, "bounce/bounce.html", context)
