"""Each player's solo records and progress."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from game.table.storage import FORMAT

MAX_KEY_LENGTH = 200


class SoloRecord(models.Model):
    """One player's standing with one goal. Days are those of the daily games."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.CASCADE,
        related_name="solo_records",
        db_index=False,
    )
    kind = models.CharField(max_length=12)
    key = models.CharField(max_length=MAX_KEY_LENGTH, blank=True)
    stars = models.SmallIntegerField(default=0, help_text="The most earned. Any solve earns one.")
    best = models.IntegerField(null=True, help_text="The best score that had no hint.")
    best_at = models.DateTimeField(null=True)
    match = models.ForeignKey(
        "Match",
        null=True,
        on_delete=models.SET_NULL,
        related_name="solo_records",
        help_text="Where the best was set.",
    )
    hinted_on = models.IntegerField(null=True, help_text="The last day that they saw the stroke.")
    format = models.SmallIntegerField(default=FORMAT)
    saved = models.JSONField(null=True, help_text="The rack that they left unfinished.")

    class Meta:
        indexes = [
            models.Index(
                name="solo_leaders",
                fields=["kind", "key", "best", "best_at"],
                condition=Q(best__isnull=False),
            )
        ]
        constraints = [
            models.UniqueConstraint(name="one_record_a_goal", fields=["player", "kind", "key"])
        ]

    def __str__(self) -> str:
        return f"record of player {self.player_id} in {self.kind} {self.key}".rstrip()
