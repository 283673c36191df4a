"""Checking the ledger against its own history."""

from collections import defaultdict
from collections.abc import Iterator

from accounts.wallet.models import Account, Transfer


def ledger_faults() -> Iterator[str]:
    """Replay every transfer from nothing, and describe each place where the books disagree."""
    replayed: defaultdict[int, int] = defaultdict(int)
    for transfer in Transfer.objects.order_by("pk").iterator():
        for account_id, change, recorded in (
            (transfer.source_id, -transfer.amount, transfer.source_balance),
            (transfer.target_id, transfer.amount, transfer.target_balance),
        ):
            replayed[account_id] += change
            if replayed[account_id] != recorded:
                yield (
                    f"Transfer {transfer.key} records a balance of {recorded} for account "
                    f"{account_id}, but its history gives {replayed[account_id]}."
                )
                # Carry on from the record, so that one fault is reported once.
                replayed[account_id] = recorded

    total = 0
    for account in Account.objects.iterator():
        total += account.balance
        if account.balance != replayed[account.pk]:
            yield (
                f"Account {account.pk} ({account.kind}) holds {account.balance}, "
                f"but its history gives {replayed[account.pk]}."
            )
    if total:
        yield f"The balances sum to {total}, not zero."
