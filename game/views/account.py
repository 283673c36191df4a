"""The account pages that need to know about matches."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.forms import OwnPasswordForm
from accounts.views import player_of
from game.services import personal_data


@require_safe
@never_cache
@login_required
def download_data(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        personal_data.export(player_of(request)),
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="poolsite-data.json"'},
    )


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    form = OwnPasswordForm(request, data=request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            personal_data.delete_account(player_of(request))
        except ValidationError as error:
            form.add_error(None, error)
        else:
            logout(request)
            messages.success(request, "Your account is deleted.")
            return redirect("lobby")
    return render(request, "accounts/delete.html", {"form": form})
