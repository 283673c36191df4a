"""The career ladder, the trophy case, and the medals in it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from game.computer import services as computer_services
from league.trophies import medals, selectors
from league.trophies.catalogue import TROPHIES

DAY = 24 * 3600


@require_safe
@never_cache
def show_career(request: HttpRequest) -> HttpResponse:
    return render(request, "computer/career.html", computer_services.describe(request.user.pk))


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


urlpatterns = [
    path("career/", show_career, name="career"),
    path("trophies/", show_case, name="trophies"),
    path("trophies/<slug:slug>.svg", show_medal, name="medal"),
]
