"""An account's life: opened, given a password, adjusted, and in the end anonymised."""

import secrets

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player, Rank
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


def computer(title: str) -> Player:
    """Return one of the computer's players, made at first need. Nobody can register its name."""
    defaults = {
        "kind": Player.Kind.COMPUTER,
        "password": make_password(None),
        "wallet": lambda: ledger.open_account(Account.Kind.WALLET),
    }
    return Player.objects.get_or_create(username=f"{title} (computer)", defaults=defaults)[0]


def issue_password(player: Player) -> str:
    """Give a player a random password and return it. Their logins and tokens all end."""
    password = secrets.token_hex(10)
    player.set_password(password)
    player.password_is_issued = True
    player.save(update_fields=["password", "password_is_issued"])
    player.tokens.all().delete()
    return password


def adjust_coins(player: Player, amount: int, memo: str, key: str) -> Transfer:
    """Give coins, or take them if `amount` is negative. Repeating `key` does so once."""
    mint, wallet = ledger.mint_id(), player.wallet_id
    return ledger.transfer(
        key,
        source=mint if amount > 0 else wallet,
        target=wallet if amount > 0 else mint,
        amount=abs(amount),
        reason=Transfer.Reason.ADJUSTMENT,
        memo=memo,
    )


def alias_of(player: Player) -> str:
    """Return what a deleted player is called. Nobody can register such a name."""
    return f"(deleted player {player.pk})"


@transaction.atomic
def anonymise(player: Player) -> None:
    """Erase who a player was. The row stays, nameless, since matches and transfers point to it."""
    mint, wallet = ledger.mint_id(), player.wallet_id
    if balance := ledger.lock([mint, wallet])[wallet].balance:
        reason = Transfer.Reason.CLOSING
        ledger.transfer(
            f"closing:{wallet}", source=wallet, target=mint, amount=balance, reason=reason
        )
    own = Q(source=wallet) | Q(target=wallet)
    Transfer.objects.filter(own, reason=Transfer.Reason.ADJUSTMENT).update(memo="")
    player.tokens.all().delete()
    player.username = alias_of(player)
    player.set_unusable_password()
    player.rank = Rank.NORMAL
    player.preferences = {}
    player.is_active = player.is_staff = player.is_superuser = False
    player.last_login = player.last_seen = None
    player.deleted_at = timezone.now()
    player.save()


def _taken(name: str) -> ValidationError:
    return ValidationError("The name %(name)s is taken.", code="name_taken", params={"name": name})
