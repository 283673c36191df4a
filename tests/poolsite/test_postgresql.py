import os
import subprocess
import sys

import pytest

from tests import backends
from tests.hall import ROOT, Hall
from tests.poolsite.backups.round_trip import round_trip
from tests.sockets import Line

# Row locks exist only on PostgreSQL, so what depends on them is run there as well.
DATABASE_TESTS = [
    "tests/accounts/wallet",
    "tests/accounts/test_limits.py",
    "tests/adminpanel",
    "tests/league",
    "tests/game/services",
    "tests/game/management/test_audit.py",
]


@pytest.fixture(scope="module")
def database_url():
    with backends.postgresql() as url:
        yield url


def test_the_ledger_services_and_races_pass_on_postgresql(database_url):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *DATABASE_TESTS],
        cwd=ROOT,
        env={**os.environ, "POOL_TEST_DATABASE_URL": database_url},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_rack_is_played_over_postgresql_and_redis(database_url, tmp_path):
    with backends.redis() as url, Hall(tmp_path, DATABASE_URL=database_url, REDIS_URL=url) as hall:
        table_id, first, second = hall.start_rack()
        with Line.to_table(hall, table_id, first) as a, Line.to_table(hall, table_id, second) as b:
            b.hear("snapshot")
            a.hear("snapshot")
            a.send("aim", angle=1)
            assert b.hear("aim")["angle"] == 1
            played = a.ask("shoot", angle=0, speed=8)
            assert b.hear("snapshot")["balls"] == played["balls"]
        assert "shots: 1" in hall.manage("audit")
    assert not (tmp_path / "poolsite.sqlite3").exists()


def test_a_backup_of_postgresql_is_restored(tmp_path):
    with backends.postgresql() as url:
        round_trip(Hall(tmp_path / "data", DATABASE_URL=url), tmp_path / "site.zip")
