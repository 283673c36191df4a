import os
import subprocess
import sys

import pytest

from tests.poolsite.ops.backups.round_trip import round_trip
from tests.support import backends
from tests.support.server import ROOT, LiveServer
from tests.support.sockets import SocketClient


@pytest.fixture(scope="module")
def database_url():
    with backends.postgresql() as url:
        yield url


def test_the_database_tests_pass_on_postgresql(database_url):
    plugins = ("-p", "tests.poolsite.second_run", "-p", "no:cacheprovider")
    # In one process this would be the longest thing in the whole run.
    workers = ("--numprocesses=2", "--dist=loadfile")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *plugins, *workers],
        cwd=ROOT,
        env={
            **os.environ,
            "POOL_TEST_DATABASE_URL": database_url,
            "PGOPTIONS": "-c synchronous_commit=off -c jit=off",
        },
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_rack_is_played_over_postgresql_and_redis(database_url, tmp_path):
    with (
        backends.redis() as url,
        LiveServer(tmp_path, DATABASE_URL=database_url, REDIS_URL=url) as server,
    ):
        table_id, first, second = server.start_rack()
        with (
            SocketClient.to_table(server, table_id, first) as a,
            SocketClient.to_table(server, table_id, second) as b,
        ):
            b.hear("snapshot")
            a.hear("snapshot")
            a.send("aim", angle=1)
            assert b.hear("aim")["angle"] == 1
            played = a.ask("shoot", angle=0, speed=8)
            assert b.hear("snapshot")["balls"] == played["balls"]
        assert "shots: 1" in server.manage("audit")
    assert not (tmp_path / "poolsite.sqlite3").exists()


def test_a_backup_of_postgresql_is_restored(tmp_path):
    with backends.postgresql() as url:
        round_trip(LiveServer(tmp_path / "data", DATABASE_URL=url), tmp_path / "site.zip")
