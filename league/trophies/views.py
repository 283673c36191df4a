"""The trophy case page, and the pictures of its medals."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from league.trophies import medals, selectors
from league.trophies.catalogue import TROPHIES

DAY = 24 * 3600


@require_safe
@never_cache
def show_case(request: HttpRequest) -> HttpResponse:
    return render(request, "league/trophies/case.html", selectors.case(request.user.pk))


@require_safe
@cache_control(public=True, max_age=DAY)
def show_medal(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in TROPHIES:
        raise Http404
    return HttpResponse(medals.draw(slug), content_type="image/svg+xml")
