"""Links to shots and matches."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone


class Share(models.Model):
    """One player's link to a match, or to one shot of it. Whoever has the code may watch."""

    code = models.CharField(max_length=16, unique=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="shares"
    )
    match = models.ForeignKey("Match", on_delete=models.CASCADE, related_name="shares")
    shot = models.IntegerField(null=True, help_text="Its number; none for the whole match.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="share_a_shot_once", fields=["player", "match", "shot"]),
            models.UniqueConstraint(
                name="share_a_match_once", fields=["player", "match"], condition=Q(shot=None)
            ),
        ]

    def __str__(self) -> str:
        return f"link {self.pk} to match {self.match_id}"

    def get_absolute_url(self) -> str:
        return reverse("replay", args=[self.code])
