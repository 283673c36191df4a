"""Tables, and who is at them. Times stored as floats are hall time."""

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from accounts.wallet.ledger import MAX_AMOUNT
from game.physics import MAX_BALL_SIZE, MIN_BALL_SIZE, STANDARD_BALL_SIZE
from game.rules import DEFAULT_GAME, GAMES
from game.table.state import Phase, Terms
from game.table.storage import FORMAT

DEFAULT_STAKE = 50
MIN_MOVE_TIME, DEFAULT_MOVE_TIME, MAX_MOVE_TIME = 5, 30, 300
POOL_SIZES = {"7ft": "7 ft", "8ft": "8 ft", "9ft": "9 ft"}


def game_choices() -> dict[str, str]:
    return {key: rules.title for key, rules in GAMES.items()}


def _between(low: int, high: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(low), MaxValueValidator(high)]


class Table(models.Model):
    name = models.CharField(max_length=60)
    game = models.CharField(max_length=20, choices=game_choices, default=DEFAULT_GAME)
    stake = models.IntegerField(default=DEFAULT_STAKE, validators=_between(1, MAX_AMOUNT))
    min_balance = models.IntegerField(
        "minimum balance", default=DEFAULT_STAKE, validators=_between(1, MAX_AMOUNT)
    )
    move_time = models.IntegerField(
        default=DEFAULT_MOVE_TIME, validators=_between(MIN_MOVE_TIME, MAX_MOVE_TIME)
    )
    size = models.CharField(max_length=10, choices=POOL_SIZES, default="9ft")
    ball_size = models.IntegerField(
        default=STANDARD_BALL_SIZE, validators=_between(MIN_BALL_SIZE, MAX_BALL_SIZE)
    )
    cloth = models.CharField(
        max_length=7,
        default="#17794f",
        validators=[RegexValidator(r"\A#[0-9a-f]{6}\Z", "Give a colour such as #17794f.")],
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    # The rest is written only by `services.tables`.
    version = models.BigIntegerField(default=0, editable=False)
    format = models.SmallIntegerField(default=FORMAT, editable=False)
    round = models.IntegerField(default=0, editable=False)
    match_state = models.JSONField(null=True, editable=False)
    match = models.ForeignKey(
        "Match", null=True, on_delete=models.PROTECT, related_name="+", editable=False
    )
    # Derived from the state, so that the lobby and the sweeper need not open it.
    phase = models.CharField(max_length=10, default=Phase.WAITING.value, editable=False)
    due_at = models.FloatField(null=True, db_index=True, editable=False)

    class Meta:
        constraints = [
            models.CheckConstraint(name="stake_is_positive", condition=Q(stake__gte=1)),
            models.CheckConstraint(
                name="min_balance_covers_stake",
                condition=Q(min_balance__gte=F("stake")),
                violation_error_message="The minimum balance must be at least the stake.",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    @property
    def terms(self) -> Terms:
        return Terms(
            self.game, self.stake, self.min_balance, self.move_time, self.size, self.ball_size
        )


class Seat(models.Model):
    """An occupied seat. Every table is staked, so a player holds at most one."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="seats")
    index = models.SmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.PROTECT, related_name="seats"
    )
    agreed = models.IntegerField(null=True)
    acted_at = models.FloatField()
    seen_at = models.FloatField()

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(name="one_player_a_seat", fields=["table", "index"]),
            models.UniqueConstraint(name="one_seat_a_player", fields=["player"]),
            models.CheckConstraint(name="two_seats", condition=Q(index__in=(0, 1))),
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.table}"


class Spectator(models.Model):
    """A lease, renewed while a player has a socket open at a table where they have no seat."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="spectators")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    seen_at = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(name="watch_once", fields=["table", "player"])]

    def __str__(self) -> str:
        return f"{self.player} watching {self.table}"
