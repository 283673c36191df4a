"""What `serve` refuses, and the units that start it."""

import resource
import subprocess
import sys

import pytest

from tests.support import backends
from tests.support.server import MANAGE, ROOT, LiveServer


def refusal(server):
    done = server.run("serve", "--port", 0)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("variable", "url", "reason"),
    [
        ("DATABASE_URL", "postgres://pool@127.0.0.1:port/hall", "DATABASE_URL is malformed"),
        ("DATABASE_URL", "postgres://pool@127.0.0.1:{closed}/hall", "Connection refused"),
        ("REDIS_URL", "127.0.0.1:{closed}", "REDIS_URL is malformed"),
        ("REDIS_URL", "redis://127.0.0.1:{closed}", "Redis cannot be used"),
    ],
)
def test_a_url_that_is_malformed_or_leads_nowhere_is_named(tmp_path, variable, url, reason):
    assert reason in refusal(
        LiveServer(tmp_path, **{variable: url.format(closed=backends.free_port())})
    )


def test_a_second_server_on_sqlite_needs_redis_and_the_same_key(tmp_path):
    few_files = ("sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *MANAGE)
    with backends.redis() as url, LiveServer(tmp_path / "a", few_files, REDIS_URL=url) as first:
        allowed, most = resource.prlimit(first.process.pid, resource.RLIMIT_NOFILE)
        assert allowed == most
        assert "the same REDIS_URL" in refusal(LiveServer(tmp_path / "a", REDIS_URL=""))
        same_file = f"sqlite:///{tmp_path}/a/poolsite.sqlite3"
        stranger = LiveServer(tmp_path / "b", DATABASE_URL=same_file, REDIS_URL=url)
        assert "a different secret key" in refusal(stranger)


def test_systemd_finds_no_fault_in_the_units(tmp_path):
    for name in ("poolsite@.service", "poolsite.target"):
        unit = (ROOT / "docs/deploy" / name).read_text()
        (tmp_path / name).write_text(unit.replace("/opt/poolsite/bin/poolsite", sys.executable))
    verify = [backends.program("systemd-analyze"), "verify", *tmp_path.iterdir()]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "poolsite" not in done.stderr
