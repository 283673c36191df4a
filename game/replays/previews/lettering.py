"""Drawing text on a preview, in whatever fonts the machine has."""

import unicodedata
from functools import cache

from PIL import ImageFont

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_LONGEST_NAME = 22
_UNASSIGNED = "\U0010ffff"  # Every font draws this as its sign for a missing letter.
_STAND_INS = str.maketrans({"–": "-", "—": "-", "’": "'", "…": "..."})


@cache
def font(size: int, *, bold: bool = False) -> Font:
    """Return DejaVu, which has many alphabets, or else Pillow's own type, which has ASCII."""
    name = "DejaVuSerif-Bold.ttf" if bold else "DejaVuSans.ttf"
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        return ImageFont.load_default(size)


def legible(name: str, seat: int) -> str:
    """Return a name cut to length, or the seat's name if this one would come out garbled."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    for spelling in (name, bare):
        if all(map(_can_set, spelling)):
            is_long = len(spelling) > _LONGEST_NAME
            return f"{spelling[: _LONGEST_NAME - 1]}…" if is_long else spelling
    return f"Player {seat + 1}"


def plain(text: str) -> str:
    return "".join(c if _can_set(c) else c.translate(_STAND_INS) for c in text)


def fitted(
    text: str, width: int, sizes: tuple[int, ...], *, bold: bool = False
) -> tuple[str, Font]:
    """Return the text in the largest size that fits, cut short if none does."""
    text = plain(text)
    for size in sizes:
        face = font(size, bold=bold)
        if face.getlength(text) <= width:
            return text, face
    while face.getlength(cut := plain(f"{text}…")) > width:
        text = text.rpartition(" ")[0] or text[:-1]
    return cut, face


def _can_set(letter: str) -> bool:
    # Marks can be piled up over the picture, and right-to-left scripts need shaping.
    if unicodedata.category(letter)[0] in "MC" or unicodedata.bidirectional(letter) in ("R", "AL"):
        return False
    faces = (font(20), font(20, bold=True))
    return all(_shape(face, letter) != _shape(face, _UNASSIGNED) for face in faces)


def _shape(face: Font, letter: str) -> tuple[float, bytes]:
    return face.getlength(letter), bytes(face.getmask(letter))
