"""What a player may be called, and when two names are the same name."""

import re
import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

MAX_NAME_LENGTH = 30
_NAME = re.compile(r"\w[\w.-]*")
_BLANK_LETTERS = set("\u115f\u1160\u3164\uffa0")  # Hangul's fillers, which are drawn as nothing.


def tidy(name: str) -> str:
    """Return a name as it was meant: no stray spaces, and one spelling for each letter."""
    return unicodedata.normalize("NFKC", name).strip()


def fold(name: str) -> str:
    """Return the form that a name shares with itself in every other letter case."""
    return tidy(tidy(name).casefold())


def validate_name(name: str) -> None:
    # Many scripts write vowels as marks, which \w does not match.
    unmarked = name[:1] + "".join(
        c for c in name[1:] if unicodedata.category(c) not in ("Mn", "Mc") or _is_invisible(c)
    )
    if not _NAME.fullmatch(unmarked) or set(name) & _BLANK_LETTERS:
        raise ValidationError(
            "Use letters, digits and underscores in a name; dots and hyphens too, except first.",
            code="invalid_name",
        )


def _is_invisible(mark: str) -> bool:
    """Such a mark would let two names look the same."""
    return "SELECTOR" in unicodedata.name(mark, "") or mark in "\u034f\u17b4\u17b5"


class FoldedNameField(models.CharField):
    """Holds `fold(username)`. SQLite's own LOWER() knows only ASCII, so it cannot do this job."""

    def pre_save(self, model_instance: Any, add: bool) -> str:
        folded = fold(model_instance.username)
        setattr(model_instance, self.attname, folded)
        return folded
