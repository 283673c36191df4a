"""What the database knows about the site that runs on it."""

from django.db import models


class KeyFingerprint(models.Model):
    """One row: a hash of the secret key that the site is served with. See `secret_keys.py`."""

    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.digest
