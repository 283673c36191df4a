"""Work for the back room, kept as rows so that any process can take it up. Times are hall time."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from game.table.storage import FORMAT


class Errand(models.Model):
    """`services/errands.py` runs these."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.PROTECT,
        related_name="+",
        help_text="Whom it is done for.",
    )
    due_at = models.FloatField(
        null=True, db_index=True, help_text="When it may be taken up. A lease pushes this on."
    )
    failures = models.SmallIntegerField(default=0)
    format = models.SmallIntegerField(default=FORMAT)

    class Meta:
        abstract = True


class ComputerTurn(Errand):
    """The move that the computer owes at a table. The row lasts for that one move."""

    table = models.OneToOneField("Table", on_delete=models.CASCADE, related_name="+")
    move = models.JSONField(null=True, help_text="Once it has been thought of.")
    acts_at = models.FloatField(help_text="When to line up, or having done so, to play.")
    is_lined_up = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"the computer's turn at table {self.table_id}"


class Analysis(Errand):
    match = models.OneToOneField("Match", on_delete=models.CASCADE, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    total = models.IntegerField()
    done = models.IntegerField(default=0, help_text="Shots are reviewed in order.")
    summaries = models.JSONField(null=True, help_text="By seat, once every shot is done.")

    class Meta:
        verbose_name_plural = "analyses"

    def __str__(self) -> str:
        return f"the analysis of match {self.match_id}"


class ShotReview(models.Model):
    analysis = models.ForeignKey(
        Analysis, on_delete=models.CASCADE, related_name="reviews", db_index=False
    )
    number = models.IntegerField()
    review = models.JSONField()
    better_film = models.JSONField(null=True, help_text="Kept, so that it outlives the engine.")

    class Meta:
        constraints = [models.UniqueConstraint(name="review_once", fields=["analysis", "number"])]

    def __str__(self) -> str:
        return f"shot {self.number} in analysis {self.analysis_id}"
