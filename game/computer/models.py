"""The move that the computer owes at a table, as a job."""

from django.db import models

from game.jobs.models import Job


class ComputerTurn(Job):
    """The move that the computer owes at a table. The row lasts for that one move."""

    table = models.OneToOneField("Table", on_delete=models.CASCADE, related_name="+")
    move = models.JSONField(null=True, help_text="Once it has been thought of.")
    acts_at = models.FloatField(help_text="When to line up, or having done so, to play.")
    is_lined_up = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"the computer's turn at table {self.table_id}"
