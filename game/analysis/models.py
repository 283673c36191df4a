"""A match's analysis as a job, and its reviews of shots. Times are on the game clock."""

from django.db import models
from django.utils import timezone

from game.jobs.models import Job


class Analysis(Job):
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
