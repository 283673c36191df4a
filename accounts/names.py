"""What a player may be called, and when two names are the same name."""

import re
import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

MAX_NAME_LENGTH = 30
_NAME = re.compile(r"\w[\w.-]*")


def tidy(name: str) -> str:
    """Return a name as it was meant: no stray spaces, and one spelling for each letter."""
    return unicodedata.normalize("NFKC", name).strip()


def fold(name: str) -> str:
    """Return the form that a name shares with itself in every other letter case."""
    return tidy(tidy(name).casefold())


def validate_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise ValidationError(
            "Use letters, digits and underscores in a name; dots and hyphens too, except first.",
            code="invalid_name",
        )


class FoldedNameField(models.CharField):
    """Holds `fold(username)`. SQLite's own LOWER() knows only ASCII, so it cannot do this job."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold(model_instance.username)
        setattr(model_instance, self.attname, folded)
        return folded
