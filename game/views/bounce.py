"""The bounce puzzle's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.services import today
from game.services.bounce import dealing, telling
from game.solo.bounce.grades import WEEK
from game.solo.bounce.puzzle import GUESSES
from game.table.refusals import Refusal


@require_safe
@never_cache
def show_bounce(request: HttpRequest) -> HttpResponse:
    variant = request.GET.get("variant", dealing.Variant.DAILY)
    try:
        game = dealing.asked_for(request.user.pk, variant, request.GET.get("number"))
    except Refusal:  # An old link, or somebody else's practice.
        query = {"variant": variant} if variant == dealing.Variant.HARD else None
        return redirect(reverse("bounce", query=query))
    context = {
        "game": telling.describe(game),
        "date": today.date_of(game.number),
        "tiers": range(1, len(WEEK) + 1),
        "guesses": range(GUESSES),
    }
    return render(request, "bounce/bounce.html", context)


urlpatterns = [path("bounce/", show_bounce, name="bounce")]
