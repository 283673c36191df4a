"""Bringing a player into the hall."""

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from accounts.models import Player
from accounts.names import fold, tidy
from accounts.wallet import ledger
from accounts.wallet.models import Account, Transfer

OPENING_BALANCE = 1000


def name_is_taken(name: str) -> bool:
    return Player.objects.filter(folded_name=fold(name)).exists()


def check_name(name: str) -> str:
    """Return `name` as it would be stored, or raise ValidationError."""
    name = tidy(name)
    Player._meta.get_field("username").clean(name, None)
    if name_is_taken(name):
        raise _taken(name)
    return name


def register(
    name: str, password: str | None, *, balance: int = OPENING_BALANCE, admin: bool = False
) -> Player:
    """Create a player and pay in their opening balance. Without a password they cannot log in."""
    name = check_name(name)
    # Hashing is slow on purpose, so it is done before the database is locked.
    hashed = make_password(password)
    try:
        with transaction.atomic():
            player = Player.objects.create(
                username=name,
                password=hashed,
                wallet=ledger.open_account(Account.Kind.WALLET),
                is_staff=admin,
                is_superuser=admin,
            )
            if balance:
                ledger.transfer(
                    f"opening:{player.wallet_id}",
                    source=ledger.mint_id(),
                    target=player.wallet_id,
                    amount=balance,
                    reason=Transfer.Reason.OPENING,
                )
    except IntegrityError as error:
        if name_is_taken(name):
            raise _taken(name) from error
        raise
    return player


def _taken(name: str) -> ValidationError:
    return ValidationError("The name %(name)s is taken.", code="name_taken", params={"name": name})
