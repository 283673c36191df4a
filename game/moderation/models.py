"""A player's report of another to the admins."""

from django.conf import settings
from django.db import models

from game.chat.models import Message


class Report(models.Model):
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    accused = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+"
    )
    reason = models.TextField(blank=True)
    message = models.ForeignKey(Message, null=True, on_delete=models.SET_NULL, related_name="+")
    words = models.TextField(blank=True, help_text="A copy, which outlasts the chat.")
    table = models.CharField(max_length=90, help_text="Its name and id at the time.")
    at = models.DateTimeField("when")
    settled_at = models.DateTimeField(null=True, db_index=True)
    outcome = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Report {self.pk}, about {self.accused}"
