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

from tests.support.server import wait_for


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    found = found or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    if not found:
        pytest.skip(f"{name} is not installed")
    return str(found)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


class Service:
    """A program that can be stopped, and started again at the same address."""

    def __init__(self, url, command, is_ready, **options):
        self.url, self.command, self.is_ready, self.options = url, command, is_ready, options

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self.process = subprocess.Popen(
            self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **self.options
        )
        try:
            wait_for(self.is_ready, self.command[0])
        except BaseException:
            self.stop()
            raise

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.wait()


def _succeeds(*probe):
    return lambda: subprocess.run(probe, capture_output=True).returncode == 0


@contextmanager
def postgresql_service():
    initdb, port = program("initdb"), str(free_port())
    with tempfile.TemporaryDirectory() as folder:
        owner = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            owner["user"] = "postgres"
            shutil.chown(folder, "postgres")
        create = [initdb, "-D", "data", "-U", "pool", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **owner)
        address = ["-h", "127.0.0.1", "-p", port]
        serve = [program("postgres"), "-D", "data", *address, "-k", "", "-F"]
        url = f"postgres://pool@127.0.0.1:{port}/postgres"
        with Service(url, serve, _succeeds(program("pg_isready"), *address), **owner) as service:
            yield service


def redis_service():
    port = str(free_port())
    serve = [program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
    is_ready = _succeeds(program("redis-cli"), "-h", "127.0.0.1", "-p", port, "ping")
    return Service(f"redis://127.0.0.1:{port}/0", serve, is_ready)


@contextmanager
def postgresql():
    with postgresql_service() as service:
        yield service.url


@contextmanager
def redis():
    with redis_service() as service:
        yield service.url
