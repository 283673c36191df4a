"""Compressed copies of `static/`, one for each version that has been served lately.

A page that was opened before an upgrade goes on loading modules from its own asset version.
"""

import gzip
import re
import shutil
import tempfile
from pathlib import Path

KEPT = 5
_TEXT = (".css", ".js", ".svg")
# Indentation, and a comment that begins a line, where it cannot be part of a string or a pattern.
_UNNEEDED = re.compile(rb"^[ \t]*(/\*.*?\*/|//[^\n]*)?", re.MULTILINE | re.DOTALL)


def publish(source: Path, version_dir: Path) -> None:
    """Make `version_dir` from `source` unless it exists, and drop the oldest of those beside it."""
    if not version_dir.exists():
        version_dir.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=version_dir.parent, prefix=".") as scratch:
            draft = Path(scratch, version_dir.name)
            shutil.copytree(source, draft, copy_function=_copy)
            # The folders of an installed copy may be read-only, and these must be removable.
            for folder in draft.glob("**/"):
                folder.chmod(0o755)
            try:
                draft.rename(version_dir)
            except OSError:
                if not version_dir.exists():  # Otherwise another process was first.
                    raise
    version_dir.touch()
    versions = sorted(version_dir.parent.glob("[!.]*"), key=lambda each: each.stat().st_mtime_ns)
    for old in versions[:-KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def _copy(source: str, target: str) -> None:
    content = Path(source).read_bytes()
    # A library comes compressed, and keeps its comments, among which is its licence.
    if source.endswith(_TEXT) and not Path(f"{source}.gz").exists():
        if not source.endswith(".svg"):
            # Types are written in comments, so these are a third of a script. Line numbers stay.
            content = _UNNEEDED.sub(lambda found: b"\n" * found[0].count(b"\n"), content)
        Path(f"{target}.gz").write_bytes(gzip.compress(content, mtime=0))
    Path(target).write_bytes(content)
