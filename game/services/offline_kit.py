"""The files with which a browser plays offline: Pyodide, NumPy, and this site's own core."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from game import offline
from game.ai import windows
from game.physics import table_geometry
from game.rules import GAMES

RUNTIME = Path(offline.__file__).parent / "runtime"  # scripts/vendor fills it.
_GAME = RUNTIME.parent.parent
_CORE = ("physics", "rules", "table", "ai", "solo", "offline")
_LIBRARIES = ("attrs", "cattrs", "typing_extensions")


@dataclass(frozen=True)
class Runtime:
    version: str
    files: list[str]


@dataclass(frozen=True)
class Core:
    version: str
    archive: bytes


def runtime() -> Runtime | None:
    """Return None if Pyodide or NumPy could not be installed."""
    manifest = RUNTIME / "package.json"
    return Runtime(**json.loads(manifest.read_text())) if manifest.exists() else None


def runtime_file(name: str, *, is_compressed: bool) -> Path:
    compressed = RUNTIME / f"{name}.gz"
    return compressed if is_compressed and compressed.exists() else RUNTIME / name


@cache
def core() -> Core:
    """Pack the installed source. Every process of one installation packs the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(_contents()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return Core(hashlib.sha256(packed.getvalue()).hexdigest()[:10], packed.getvalue())


def _contents() -> Iterator[tuple[str, bytes]]:
    for path in (_GAME / "__init__.py", *(p for part in _CORE for p in (_GAME / part).rglob("*"))):
        name = path.relative_to(_GAME.parent)
        if path.suffix in (".py", ".json") and path.parent != RUNTIME:
            yield name.as_posix(), path.read_bytes()
    for library in _LIBRARIES:
        for file in metadata.files(library) or ():
            if file.suffix == ".py" or file.name == "LICENSE":
                yield file.as_posix(), file.read_binary()
    # Uncompiled, measuring one table's pockets would take the best part of a minute.
    for size in {size for game in GAMES.values() for size in game.sizes}:
        geometry = table_geometry(size)
        name = windows.file_of(geometry).relative_to(_GAME.parent)
        yield name.as_posix(), windows.windows(geometry).tobytes()
