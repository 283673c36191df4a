"""Commands where the locale is ASCII, as it is under cron or in a bare container."""

import json
import subprocess

import pytest

from tests.game.replays.test_audit_file import TEXT
from tests.support.server import MANAGE, LiveServer

ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}


@pytest.fixture(scope="module")
def manage(tmp_path_factory):
    server = LiveServer(tmp_path_factory.mktemp("ascii"))
    server.add_player("Zoë")
    server.manage("add_table", "--stake", 50, "--name", "Café 撞球")
    environment = server.environment | ASCII

    def run(*args, given=b""):
        done = subprocess.run([*MANAGE, *args], env=environment, input=given, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    return run


def test_an_export_with_an_accented_name_is_audited(manage, tmp_path):
    path = tmp_path / "Zoë.json"
    path.write_bytes(TEXT.replace('"ann"', '"Zoë"').encode())
    assert "2–1, Zoë won" in manage("audit", path)


def test_names_are_listed(manage):
    assert "Zoë" in manage("players", "list")
    assert "Café 撞球" in manage("tables", "list")


def test_a_ball_with_an_accented_name_is_simulated_and_drawn(manage, tmp_path):
    line = {"balls": {"cue": [1, 0.5], "é": [2, 0.5]}, "shot": {"angle": 0, "speed": 1}}
    given = json.dumps(line, ensure_ascii=False).encode()
    assert "é" in json.loads(manage("simulate", "--svg", tmp_path / "é.svg", given=given))["final"]
    assert (tmp_path / "é.svg").exists()
