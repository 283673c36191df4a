"""The dashboard's numbers."""

import math
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Count, Sum
from django.db.models.functions import TruncDate
from django.utils import timezone

from accounts import activity
from accounts.models import Player
from accounts.wallet.models import Account
from game.play.models import Match, Table
from poolsite.common.transactions import consistent_read

CHART_DAYS = 30


@dataclass(frozen=True)
class Figures:
    registered: int
    online: int
    tables: int
    live_racks: int
    in_wallets: int
    in_escrow: int
    guests: int = 0
    bots: int = 0

    @property
    def in_circulation(self) -> int:
        return self.in_wallets + self.in_escrow


@dataclass(frozen=True)
class Bar:
    day: date
    racks: int
    percent: int  # Of the tallest bar.

    @property
    def top(self) -> int:
        return 100 - self.percent


def now() -> Figures:
    with consistent_read():
        coins = dict(Account.objects.values_list("kind").annotate(Sum("balance")))
        kinds = dict(Player.objects.listed().values_list("kind").annotate(Count("pk")))
        return Figures(
            registered=kinds.get(Player.Kind.PERSON, 0),
            guests=kinds.get(Player.Kind.GUEST, 0),
            bots=kinds.get(Player.Kind.BOT, 0),
            online=activity.online().count(),
            tables=Table.objects.count(),
            live_racks=Match.objects.filter(ended_at=None, is_solo=False).count(),
            in_wallets=int(coins.get(Account.Kind.WALLET, 0)),
            in_escrow=int(coins.get(Account.Kind.ESCROW, 0)),
        )


def racks_by_day() -> list[Bar]:
    """Count the racks of the matches begun on each of the last days, in UTC."""
    midnight = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    first = midnight - timedelta(days=CHART_DAYS - 1)
    begun = Match.objects.filter(started_at__gte=first, is_solo=False)
    recent = begun.annotate(day=TruncDate("started_at"))
    counts = dict(recent.values_list("day").annotate(Sum("racks")))
    most = max(counts.values(), default=1)
    days = (first.date() + timedelta(days=offset) for offset in range(CHART_DAYS))
    return [Bar(day, (racks := counts.get(day, 0)), math.ceil(100 * racks / most)) for day in days]
