import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import game.physics
from game.devtools.validation.awkward import awkward_shot
from game.physics import is_compiled, replay_line, simulate, warm_up

ROOT = Path(game.physics.__file__).parents[2]

# A tiny kernel stands in for the real one, which takes too long to compile several times over.
PROBE = """
from game.physics.kernel import compiler
from game.physics.kernel.impacts import ball_friction
from game.physics.kernel.structs import Place, blank

def entry(places):
    places[0].x = ball_friction(0.0)

if __name__ == "__main__":
    was_ready, places = compiler.is_ready(entry), blank(Place, 1)
    compiler.run(entry, [], [places])
    print(was_ready, round(places["x"][0], 3))
"""

HIDE_NUMBA = "import sys; sys.modules['numba'] = None"

PLAY_LINES = """
import json, sys
from game.physics import is_compiled, simulate
from game.physics.lines import read_setup
assert is_compiled()
for line in sys.stdin:
    print(json.dumps(simulate(*read_setup(line)).as_json(exact=True)))
"""


def python(*arguments, cwd=ROOT, text="", **variables):
    environment = {
        k: v for k, v in os.environ.items() if k not in ("NUMBA_CACHE_DIR", "PYTHONPATH")
    }
    done = subprocess.run(
        [sys.executable, "-B", *arguments],
        cwd=cwd,
        env=environment | variables,
        input=text,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture
def install(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "game/physics", tmp_path / "game/physics", ignore=ignored)
    (tmp_path / "game/__init__.py").touch()
    (tmp_path / "probe.py").write_text(PROBE)
    return tmp_path


def test_geometry_does_not_import_numba():
    script = (
        "import sys, game.physics as p; p.table_geometry().as_json(); print('numba' in sys.modules)"
    )
    assert python("-c", script) == "False"


@pytest.mark.parametrize(
    ("script", "variables"),
    [(HIDE_NUMBA + PLAY_LINES, {}), (PLAY_LINES, {"NUMBA_DISABLE_JIT": "1"})],
    ids=["absent", "switched off"],
)
def test_the_engine_gives_the_same_bits_without_numba(script, variables):
    setups = [awkward_shot(5, number) for number in range(60)]
    setups += [awkward_shot(5, number, with_features=True) for number in range(60)]
    lines = "\n".join(replay_line(*setup) for setup in setups)
    printed = python("-c", script, text=lines, **variables)
    compiled = [simulate(*setup).as_json(exact=True) for setup in setups]
    assert [json.loads(line) for line in printed.splitlines()] == compiled


def test_warming_up_leaves_the_engine_compiled():
    warm_up()
    assert is_compiled()


def test_the_cache_is_used_until_any_file_of_the_kernel_changes(install):
    assert python("probe.py", cwd=install) == "False 0.118"
    assert python("probe.py", cwd=install) == "True 0.118"
    law = install / "game/physics/kernel/impacts.py"
    law.write_text(law.read_text().replace("0.108", "0.208"))
    assert python("probe.py", cwd=install) == "False 0.218"


def test_an_install_that_cannot_be_written_caches_elsewhere_or_not_at_all(install):
    # A file where a folder should be stops even root, which ignores permissions.
    blocked = install / "__pycache__"
    blocked.touch()
    nowhere = {"HOME": str(blocked), "XDG_CACHE_HOME": str(blocked)}
    assert python("probe.py", cwd=install, **nowhere) == "False 0.118"
    at_home = {"HOME": str(install), "XDG_CACHE_HOME": str(install / "cache")}
    assert python("probe.py", cwd=install, **at_home) == "False 0.118"
    assert python("probe.py", cwd=install, **at_home) == "True 0.118"
