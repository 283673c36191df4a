"""Copying a PostgreSQL database, with PostgreSQL's own programs."""

import os
import shutil
import subprocess
from pathlib import Path

from django.db import connection
from psycopg.conninfo import make_conninfo

from poolsite.backups import BackupError


def dump(target: Path) -> None:
    _run("pg_dump", _database(), "--format=custom", f"--file={target}")


def load(source: Path) -> None:
    """Replace the site's tables in one transaction, those of a later release included."""
    script = source.with_suffix(".sql")
    _run("pg_restore", "--no-owner", "--no-privileges", f"--file={script}", str(source))
    tables = ", ".join(map(connection.ops.quote_name, connection.introspection.table_names()))
    clear = [f"--command=DROP TABLE {tables} CASCADE"] if tables else []
    connection.close()
    options = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1")
    _run("psql", _database(), *options, *clear, f"--file={script}")


def _database() -> str:
    site = connection.settings_dict
    parts = {
        "dbname": site["NAME"],
        "user": site["USER"],
        "host": site["HOST"],
        "port": site["PORT"],
    }
    parts |= {key: value for key, value in site["OPTIONS"].items() if key.startswith("ssl")}
    return "--dbname=" + make_conninfo(**{key: value for key, value in parts.items() if value})


def _run(program: str, *args: str) -> None:
    if shutil.which(program) is None:
        raise BackupError(f"{program} is not on PATH. Install PostgreSQL's client programs.")
    # In the environment, since any user of the machine can read a process's arguments.
    password = connection.settings_dict["PASSWORD"]
    environment = {**os.environ, "PGPASSWORD": password} if password else None
    done = subprocess.run([program, *args], env=environment, capture_output=True, text=True)
    if done.returncode:
        raise BackupError(f"{program} failed: {done.stderr.strip()}")
