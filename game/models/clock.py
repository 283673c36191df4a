from django.db import models


class HallClock(models.Model):
    """One row: a clock that stops while no server is running. `services/clock.py` keeps it."""

    reading = models.FloatField(help_text="Hall time at the last pulse.")
    pulsed_at = models.FloatField(help_text="Unix time of the last pulse.")
    paused_until = models.FloatField(help_text="Unix time before which the clock stands still.")

    def __str__(self) -> str:
        return f"hall time {self.reading:.1f}"
