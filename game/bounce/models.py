"""Games of the bounce puzzle."""

from functools import cached_property

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from game.bounce.logic.puzzle import GUESSES, Puzzle

FORMAT = 1


class BounceGame(models.Model):
    """One player's go at one board. It holds the board, so a new secret key cannot change it."""

    class Variant(models.TextChoices):
        DAILY = "daily"
        HARD = "hard"
        PRACTICE = "practice"

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="bounce_games"
    )
    variant = models.CharField(max_length=8, choices=Variant)
    number = models.IntegerField(help_text="The day; in practice, how many the player has racked.")
    format = models.SmallIntegerField(default=FORMAT)
    board = models.JSONField(help_text="With its answer.")
    guesses = models.CharField(max_length=GUESSES, blank=True, help_text="A letter each.")
    chalk = models.JSONField(default=list, help_text="As it was at the last guess.")
    is_over = models.BooleanField(default=False)
    is_solved = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_go_at_a_bounce_board", fields=["player", "variant", "number"]
            ),
            models.CheckConstraint(
                name="a_solved_bounce_game_is_over", condition=Q(is_over=True) | Q(is_solved=False)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.variant} bounce {self.number} of player {self.player_id}"

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_json(self.board)
