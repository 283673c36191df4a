"""Accounts and transfers. Only `ledger.transfer` writes them."""

from django.db import models
from django.db.models import F, Q
from django.utils import timezone


class Account(models.Model):
    """Somewhere coins can be. All balances together are always zero."""

    class Kind(models.TextChoices):
        MINT = "mint"  # Issues every coin, so it holds minus the number that exist.
        WALLET = "wallet"
        ESCROW = "escrow"

    kind = models.CharField(max_length=10, choices=Kind.choices)
    balance = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="balance_is_never_negative", condition=Q(balance__gte=0) | Q(kind="mint")
            ),
            models.UniqueConstraint(name="one_mint", fields=["kind"], condition=Q(kind="mint")),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Transfer(models.Model):
    """One debit and its equal credit."""

    class Reason(models.TextChoices):
        OPENING = "opening", "Opening balance"
        TOP_UP = "top_up", "Daily top-up"
        STAKE = "stake", "Stake"
        WINNINGS = "winnings", "Winnings"
        REFUND = "refund", "Stake returned"
        ENTRY_FEE = "entry_fee", "Entry fee"
        FEE_REFUND = "fee_refund", "Entry fee returned"
        PRIZE = "prize", "Prize"
        ADJUSTMENT = "adjustment", "Adjustment by the house"
        CLOSING = "closing", "Account deleted"

    key = models.CharField(max_length=100, unique=True)
    source = models.ForeignKey(Account, on_delete=models.PROTECT, related_name="debits")
    target = models.ForeignKey(Account, on_delete=models.PROTECT, related_name="credits")
    amount = models.BigIntegerField()
    source_balance = models.BigIntegerField(help_text="Just after this transfer.")
    target_balance = models.BigIntegerField(help_text="Just after this transfer.")
    reason = models.CharField(max_length=12, choices=Reason.choices)
    memo = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(name="amount_is_positive", condition=Q(amount__gt=0)),
            models.CheckConstraint(name="two_accounts", condition=~Q(source=F("target"))),
        ]

    def __str__(self) -> str:
        return f"{self.key}: {self.amount}"
