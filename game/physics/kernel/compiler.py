"""Compiling with Numba, which only this module knows. Without it the kernel is plain Python."""

import hashlib
import importlib.util
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import FunctionType, SimpleNamespace
from typing import Any, TypeVar

import numpy as np

from game.physics.kernel.structs import Records

_Function = TypeVar("_Function", bound=Callable[..., Any])

# The kernel allocates nothing and guards its own divisions, so it needs neither reference counts
# nor checks for zero.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}

_marked: list[Callable[..., Any]] = []
_registering = threading.Lock()


def compiled(function: _Function) -> _Function:
    """Mark a function as part of the kernel. Called from Python, it stays a Python function."""
    _marked.append(function)
    return function


@cache
def has_numba() -> bool:
    """Return whether Numba is installed, and not switched off by NUMBA_DISABLE_JIT."""
    if importlib.util.find_spec("numba") is None:
        return False
    from numba.core import config

    return not getattr(config, "DISABLE_JIT", False)


def run(entry: Callable[..., None], inputs: Sequence[Records], outputs: Sequence[Records]) -> None:
    """Call `entry` with arrays of records. What it writes to `inputs` may be lost."""
    if has_numba():
        _machine_code(entry)(*inputs, *outputs)
    else:
        entry(*map(_plain_objects, inputs), *(rows.view(np.recarray) for rows in outputs))


def _plain_objects(rows: Records) -> list[SimpleNamespace]:
    """Python reads the attributes of plain objects far faster than those of NumPy records."""
    names = rows.dtype.names or ()
    return [SimpleNamespace(**dict(zip(names, row, strict=True))) for row in rows.tolist()]


@cache
def _machine_code(entry: Callable[..., Any]) -> Any:
    """Return `entry` as a Numba function, which its first call compiles or loads from the cache."""
    import numba
    from numba.extending import register_jitable

    with _registering:
        while _marked:
            register_jitable(**_OPTIONS)(_marked.pop())
    # Numba names a cache after the function, and watches only that function's own file. With the
    # fingerprint in the name, an edit anywhere in the kernel gets a cache of its own.
    named = FunctionType(entry.__code__, entry.__globals__)
    named.__qualname__ = _cache_name(entry)
    try:
        return numba.njit(cache=True, nogil=True, **_OPTIONS)(named)
    except RuntimeError:
        # Neither the package's folder nor the user's cache can be written: compile on each start.
        return numba.njit(nogil=True, **_OPTIONS)(named)


def is_ready(entry: Callable[..., Any]) -> bool:
    """Return whether calling `entry` will need no compiling."""
    if not has_numba():
        return True
    function = _machine_code(entry)
    if function.signatures:
        return True
    folder = function.stats.cache_path
    return folder is not None and any(Path(folder).glob(f"*{_cache_name(entry)}*.nbc"))


@cache
def _cache_name(entry: Callable[..., Any]) -> str:
    """Return a name that changes with the kernel's source and all else that voids Numba's cache."""
    import numba
    from llvmlite import binding  # type: ignore[import-untyped]

    changed = Path(entry.__code__.co_filename).stat().st_mtime
    setting = (sys.version, numba.__version__, binding.get_host_cpu_name(), changed)
    digest = hashlib.sha256(repr(setting).encode())
    folders = {Path(__file__).parent, Path(entry.__code__.co_filename).parent}
    for source in sorted(source for folder in folders for source in folder.glob("*.py")):
        digest.update(source.read_bytes())
    return f"{entry.__name__}_{digest.hexdigest()[:16]}"
