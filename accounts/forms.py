"""The forms for registering, logging in and changing a password."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password

from accounts import players
from accounts.models import Player
from accounts.names import MAX_NAME_LENGTH

MAX_PASSWORD_LENGTH = 256
_PASSWORD_HINT = "At least 8 characters, and not a common one."


def _new_password(label: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        strip=False,
        max_length=MAX_PASSWORD_LENGTH,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )


class RegisterForm(forms.Form):
    username = auth_forms.UsernameField(
        label="Name",
        max_length=MAX_NAME_LENGTH,
        help_text="What other players will see.",
        widget=forms.TextInput(attrs={"autofocus": True}),
    )
    password1 = _new_password("Password", _PASSWORD_HINT)
    password2 = _new_password("Password again")

    def clean_username(self) -> str:
        return players.check_name(self.cleaned_data["username"])

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password, Player(username=self.cleaned_data.get("username", "")))
        return password

    def clean_password2(self) -> str:
        again: str = self.cleaned_data["password2"]
        if self.cleaned_data.get("password1", again) != again:
            raise forms.ValidationError("The two passwords differ.", code="password_mismatch")
        return again


class LoginForm(auth_forms.AuthenticationForm):
    error_messages: dict[str, Any] = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match.",
    }


class PasswordForm(auth_forms.PasswordChangeForm):
    new_password1 = _new_password("New password", _PASSWORD_HINT)
    new_password2 = _new_password("New password again")
