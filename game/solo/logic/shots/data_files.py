"""Reading and writing the JSON files of generated exercises, one entry a line."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cattrs.preconf.json import make_converter

from game.physics import Point
from game.rules.goal import Ring
from game.solo.logic.shots.controls import Cueing

FORMAT = 1
FOLDER = Path(__file__).parent / "data"

_converter = make_converter(omit_if_default=True)


@dataclass(frozen=True)
class Entry:
    """`key` names a drill, a trick or a daily's theme. A drill's layout is in the code."""

    key: str
    cueing: Cueing
    window: float
    balls: dict[str, Point] = field(default_factory=dict)
    pocket: int | None = None
    ring: Ring | None = None


def read(name: str) -> list[Entry]:
    stored = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    if stored["format"] != FORMAT:
        raise ValueError(f"{name}.json has format {stored['format']}, not {FORMAT}.")
    return _converter.structure(stored["entries"], list[Entry])


def as_text(entries: Sequence[Entry], seed: int) -> str:
    lines = ",\n".join(_converter.dumps(entry, separators=(",", ":")) for entry in entries)
    return f'{{"format":{FORMAT},"seed":{seed},"entries":[\n{lines}\n]}}\n'
