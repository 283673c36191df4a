"""The career page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.computer import services as computer_services


@require_safe
@never_cache
def show_career(request: HttpRequest) -> HttpResponse:
    return render(request, "computer/career.html", computer_services.describe(request.user.pk))
