"""Where the site's files are, in a checkout and in an installed copy."""

import hashlib
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries `templates/` and `static/` inside this package; a checkout keeps them beside it.
IS_CHECKOUT = not (_PACKAGE / "templates").is_dir()
ASSET_ROOT = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE


def data_dir() -> Path:
    """Return the folder of the database and the secret key, creating it if need be."""
    if chosen := os.environ.get("POOL_DATA_DIR"):
        folder = Path(chosen).expanduser().resolve()
    elif IS_CHECKOUT:
        folder = ASSET_ROOT / ".data"
    else:
        folder = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "poolsite"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(
            f"Cannot use {folder} for data: {error.strerror}. Set POOL_DATA_DIR to another folder."
        ) from error
    return folder


def private_file(path: Path) -> Path:
    """Make sure that a file exists. If it is new, only its owner can read it."""
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
        give_to_owner_of(path.parent, path)
    return path


def give_to_owner_of(model: Path, path: Path) -> None:
    """What root makes in a service's folder must stay readable to the service."""
    owner = model.stat()
    if os.geteuid() == 0 and owner.st_uid != 0:
        with suppress(PermissionError):  # Some mounts have one owner for every file.
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def secret_key(folder: Path) -> str:
    """Return the site's secret key, generating it on first use."""
    path = folder / "secret_key"
    if not path.exists():
        # Linking a finished file means that two processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            give_to_owner_of(folder, Path(draft.name))
            try:
                path.hardlink_to(draft.name)
            except FileExistsError:
                return secret_key(folder)
    return path.read_text().strip()


def fingerprint(folder: Path, salt: str) -> str:
    """Return a short hash that changes whenever `salt` or any file below `folder` does."""
    digest = hashlib.sha256(salt.encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode())
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
