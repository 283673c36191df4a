"""PostgreSQL and Redis, started on loopback and a free port for as long as a test needs them."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.hall import wait_for


def _program(name):
    found = shutil.which(name) or max(
        Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None
    )
    if not found:
        pytest.skip(f"{name} is not installed")
    return str(found)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


@contextmanager
def _running(command, probe, **options):
    server = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
    )
    try:
        wait_for(lambda: subprocess.run(probe, capture_output=True).returncode == 0, command[0])
        yield
    finally:
        server.send_signal(signal.SIGINT)
        server.wait()


@contextmanager
def postgresql():
    initdb, port = _program("initdb"), _free_port()
    with tempfile.TemporaryDirectory() as folder:
        owner = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            owner["user"] = "postgres"
            shutil.chown(folder, "postgres")
        create = [initdb, "-D", "data", "-U", "pool", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **owner)
        serve = [
            _program("postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(port),
            "-k",
            "",
            "-F",
        ]
        with _running(serve, [_program("pg_isready"), "-h", "127.0.0.1", "-p", str(port)], **owner):
            yield f"postgres://pool@127.0.0.1:{port}/postgres"


@contextmanager
def redis():
    port = str(_free_port())
    serve = [_program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
    with _running(serve, [_program("redis-cli"), "-h", "127.0.0.1", "-p", port, "ping"]):
        yield f"redis://127.0.0.1:{port}/0"
