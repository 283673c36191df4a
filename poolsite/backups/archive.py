"""The backup file: a zip of `manifest.json`, `database` and `secret_key`."""

import json
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from poolsite.backups import BackupError, postgresql, sqlite

FORMAT = 1
MAX_MANIFEST_BYTES = 1 << 20
_ENGINES = {"sqlite": sqlite, "postgresql": postgresql}


def write(path: Path) -> None:
    """Write a backup that only its owner can read. It appears whole or not at all."""
    manifest = {
        "format": FORMAT,
        "created": timezone.now().isoformat(),
        "database": connection.vendor,
        "migrations": list(MigrationRecorder(connection).applied_migrations()),
    }
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        database, draft = Path(scratch, "database"), Path(scratch, "backup")
        _engine().dump(database)
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr("manifest.json", json.dumps(manifest))
                archive.writestr("secret_key", settings.SECRET_KEY)
                archive.write(database, "database")
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(0o600)
        draft.replace(path)


def restore(path: Path) -> None:
    """Replace the site with a backup, having first checked all of it."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
        with _opened(path) as archive:
            with archive.open("manifest.json") as manifest:
                _check(json.loads(manifest.read(MAX_MANIFEST_BYTES)))
            database, key = (
                Path(archive.extract(name, scratch)) for name in ("database", "secret_key")
            )
        _engine().load(database)
        key.chmod(0o600)
        key.replace(settings.DATA_DIR / "secret_key")


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError) as error:
        raise BackupError(f"{path} is not a Poolsite backup, or is damaged ({error}).") from error


def _check(manifest: dict[str, Any]) -> None:
    known = MigrationLoader(None).disk_migrations
    if manifest["format"] != FORMAT or any(
        tuple(key) not in known for key in manifest["migrations"]
    ):
        raise BackupError("That backup is from a later release. Upgrade Poolsite first.")
    if manifest["database"] != connection.vendor:
        raise BackupError(
            f"That is a backup of a {manifest['database']} database, "
            f"and this site uses {connection.vendor}."
        )


def _engine() -> ModuleType:
    return _ENGINES[connection.vendor]
