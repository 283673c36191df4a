import resource
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from poolsite.common import outages
from tests.processes.scenario import FakeTable
from tests.support.server import LiveServer, wait_for


@pytest.fixture
def disk(tmp_path):
    """A folder, which is a small disk of its own where mounting is allowed."""
    folder = tmp_path / "disk"
    folder.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder], capture_output=True)
    yield folder
    if folder.is_mount():
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk, server):
    if disk.is_mount():
        with suppress(OSError):
            (disk / "ballast").write_bytes(bytes(16 * 2**20))
        yield
        (disk / "ballast").unlink()
    else:
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        # The log is smaller than this, and the database's files are larger.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (32_000, usual[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


def test_a_full_disk_stops_play_and_the_clocks_and_loses_nothing(tmp_path, disk):
    server = LiveServer(tmp_path / "data", DATABASE_URL=f"sqlite:///{disk}/hall.sqlite3")
    with server, FakeTable(server, server.url) as scenario, scenario.pondering() as time_left:
        scenario.goes_on(2)
        started, before = time.monotonic(), time_left()
        with filled(disk, server):
            wait_for(lambda: server.fetch("/healthz")[0] == 503, "the disk to fill", timeout=120)
            stopped = time.monotonic()
            wait_for(
                lambda: any(r.refusals["unavailable"] > 1 for r in scenario.players), "a resend"
            )
            command = Request(f"{server.url}/api/tables/1/sit", b"{}")
            with pytest.raises(HTTPError, match="503") as refusal:
                build_opener(ProxyHandler({})).open(command, timeout=60)
            with refusal.value as answer:
                assert answer.headers["Retry-After"] == "2"
            outage = time.monotonic() - stopped
        assert before - time_left() < time.monotonic() - started - outage + 0.1
        scenario.check_books()
        assert "Traceback" not in server.output
        complaints = server.output.count("The database is unavailable")
        assert 1 <= complaints <= 1 + (time.monotonic() - started) / outages.LOG_EVERY
