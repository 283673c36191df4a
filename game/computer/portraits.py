"""How each of the career's opponents is drawn, in the order of the ladder, on a grid of 96."""

from typing import NamedTuple


class Portrait(NamedTuple):
    skin: str
    hair: str
    coat: str
    lines: str  # The mouth, brows and spectacles.
    fringe: str = ""
    behind: str = ""  # The hair behind the head.
    hat: str = ""


_GRIN, _SMILE, _SMIRK, _STERN = "M41 53q7 7 14 0", "M43 55q5 3 10 0", "M44 56q6 1 9-3", "M44 56h8"
_BROWS = "M39 39l6 1.5m12-1.5-6 1.5"
_SPECTACLES = "M37 44a5 5 0 1 0 0-.1M49 44a5 5 0 1 0 0-.1M47 43h2"
_CROP = "M31 44c-4-28 38-28 34 0-2-6-3-9-6-12-7 3-15 3-22 1-3 3-4 6-6 11z"
_PARTING = "M31 47c-5-32 39-32 34 0-2-9-9-12-13-17-5 6-18 8-21 17z"
_CURLS = "M30 52c-10-4-9-16-4-20-2-12 10-19 16-15 6-5 16-3 18 1 10 0 13 10 10 15 5 6 3 16-4 19z"
_BOB = "M27 62c-8-56 50-56 42 0z"
_BUN = "M39 19a9 9 0 1 1 0 .1z"

PORTRAITS = (
    Portrait("#f2c9a6", "#c8642a", "#e9b419", _GRIN, _CROP,
             hat="M30 35c0-24 36-24 36 0zM45 15a3 3 0 1 1 0 .1z"),
    Portrait("#eebfa5", "#cfc8dc", "#d9608c", _GRIN + _SPECTACLES, _PARTING, _CURLS),
    Portrait("#e8b48f", "#a8803c", "#22304d", "M44 58h8M39 40l6-1.5m12 1.5-6-1.5",
             f"{_CROP}M38 56c2-7 18-7 20 0-6-2-14-2-20 0z"),
    Portrait("#8f5a38", "#1d1512", "#e9721c", _GRIN, _CROP,
             "M19 24a11 11 0 1 1 0 .1zM55 24a11 11 0 1 1 0 .1z"),
    Portrait("#ecc3a8", "#d8d8d4", "#4a3526", _STERN + _SPECTACLES,
             "M31 48c-3-8-1-14 5-17l-2 15zM65 48c3-8 1-14-5-17l2 15z"),
    Portrait("#7a4a2e", "#3a3634", "#1f3f6b", _SMILE, behind=_BOB,
             hat="M29 33c-2-18 40-18 38 0l5 4H24z"),
    Portrait("#e0b184", "#17151a", "#23252b", _SMIRK + _BROWS,
             f"{_CROP}M43 60h10l-5 9z", "M43 19a5 5 0 1 1 0 .1z"),
    Portrait("#e6bd9e", "#f7f1e1", "#191a1f", _SMILE,
             "M32 37c0-18 32-18 32 0z", "M29 70c-8-68 46-68 38 0z",
             "M20 80C14-4 82-4 76 80l-9-8c2-16 2-34-3-42H32c-5 8-5 26-3 42z"),
    Portrait("#d9a57c", "#2a2138", "#5d3193", _SMIRK + _SPECTACLES, _PARTING, _BOB),
    Portrait("#f0d0b8", "#e9e9ee", "#15151a", _STERN + _BROWS, _PARTING, _BUN),
)  # fmt: skip
