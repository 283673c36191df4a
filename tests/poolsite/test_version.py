import subprocess
import tomllib

import pytest

from tests.support.server import MANAGE, ROOT


@pytest.mark.parametrize("args", [["--version"], ["version"], ["serve", "--version"]])
def test_the_version_is_poolsites_own(args):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert subprocess.check_output([*MANAGE, *args], text=True) == f"{project['version']}\n"
