"""The account pages."""

from typing import Any, cast

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from django.views.generic import FormView

from accounts import avatars, limits, players
from accounts.forms import LoginForm, PasswordForm, RegisterForm
from accounts.models import Player
from accounts.wallet import statement, top_up

STATEMENT_PAGE_SIZE = 50


def player_of(request: HttpRequest) -> Player:
    """Return the caller of a view that requires a login."""
    return cast(Player, request.user)


class RegisterView(auth_views.RedirectURLMixin, FormView):  # type: ignore[type-arg]
    form_class = RegisterForm
    template_name = "accounts/register.html"
    next_page = "lobby"
    extra_context = {"opening_balance": players.OPENING_BALANCE}

    def form_valid(self, form: RegisterForm) -> HttpResponse:
        try:
            with limits.registration(self.request):
                player = players.register(
                    form.cleaned_data["username"], form.cleaned_data["password1"]
                )
        except ValidationError as error:
            form.add_error("username", error)
            return self.form_invalid(form)
        login(self.request, player)
        return super().form_valid(form)


class LoginView(auth_views.LoginView):
    form_class = LoginForm
    template_name = "accounts/login.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        # Django keeps the session key when the same player logs in again.
        self.request.session.flush()
        return super().form_valid(form)


class PasswordView(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    form_class = PasswordForm  # type: ignore[assignment]
    template_name = "accounts/password.html"
    success_url = reverse_lazy("lobby")
    success_message = "Your password is changed, and your other devices are logged out."

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}


@require_safe
@login_required
def show_account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html")


@require_safe
@login_required
def show_statement(request: HttpRequest) -> HttpResponse:
    wallet_id = player_of(request).wallet_id
    pages = Paginator(statement.lines(wallet_id), STATEMENT_PAGE_SIZE)
    context = {
        "page": pages.get_page(request.GET.get("page")),
        "at_stake": statement.at_stake(wallet_id),
    }
    return render(request, "accounts/statement.html", context)


@require_POST
@login_required
def claim_top_up(request: HttpRequest) -> HttpResponse:
    try:
        paid = top_up.claim(player_of(request).wallet_id, timezone.now().date())
    except top_up.NoTopUp as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, f"{paid.amount} coins are in your wallet. Good luck.")
    return redirect("lobby")


@require_safe
@cache_control(public=True, max_age=7 * 24 * 3600)
def show_avatar(request: HttpRequest, name: str) -> HttpResponse:
    return HttpResponse(avatars.draw(name), content_type="image/svg+xml; charset=utf-8")
