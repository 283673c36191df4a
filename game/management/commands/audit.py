from typing import Any

from django.core.management import CommandError

from accounts.management.base import HallCommand
from accounts.wallet.audit import ledger_faults
from accounts.wallet.models import Transfer
from game.management.progress import with_progress
from game.models import Match, Shot
from game.services import audit
from game.services.reading import one_moment


class Command(HallCommand):
    help = (
        "Check the ledger against its history, and play every stored match again. "
        "Exits with 1 on any mismatch. Safe on a running site."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        with one_moment():
            transfers, matches, shots = (m.objects.count() for m in (Transfer, Match, Shot))
            faults = [*ledger_faults(), *audit.stray_escrows()]
            stored = Match.objects.select_related("player0", "player1", "table").order_by("pk")
            for match in with_progress(stored.iterator(), "Replaying matches", matches):
                faults.extend(audit.match_faults(match))
        for fault in faults:
            self.stdout.write(fault)
        checked = f"transfers: {transfers:,}, matches: {matches:,}, shots: {shots:,}"
        if faults:
            raise CommandError(f"The audit failed. Mismatches: {len(faults):,} ({checked}).")
        self.stdout.write(f"All in order ({checked}).")
