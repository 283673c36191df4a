"""A wallet's history, as its owner reads it."""

from typing import Any

from django.db.models import BigIntegerField, Case, F, Q, QuerySet, Sum, When

from accounts.wallet.models import Account, Transfer


def lines(wallet_id: int) -> QuerySet[Any]:
    """Return the wallet's transfers, newest first, each with its `change` and `balance`."""
    paid = Q(source=wallet_id)
    return (
        Transfer.objects.filter(paid | Q(target=wallet_id))
        .annotate(
            change=Case(
                When(paid, then=-F("amount")), default=F("amount"), output_field=BigIntegerField()
            ),
            balance=Case(When(paid, then=F("source_balance")), default=F("target_balance")),
        )
        .order_by("-pk")
    )


def at_stake(wallet_id: int) -> int:
    """Return what this wallet has in unsettled escrows: stakes, and fees not taken back."""
    escrow = Account.Kind.ESCROW
    paid = Transfer.objects.filter(source=wallet_id, target__kind=escrow, target__balance__gt=0)
    back = Transfer.objects.filter(target=wallet_id, source__kind=escrow, source__balance__gt=0)
    return _total(paid) - _total(back)


def _total(transfers: QuerySet[Transfer]) -> int:
    return int(transfers.aggregate(total=Sum("amount", default=0))["total"])
