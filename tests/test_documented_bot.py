"""The bot in docs/api.md, run as a reader would run it."""

import os
import re
import subprocess
import sys

from tests.support.server import ROOT, wait_for


def test_two_copies_find_each_other_and_play_a_whole_match(server, tmp_path):
    [source] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    assert len(source.splitlines()) <= 55
    (script := tmp_path / "bot.py").write_text(source)
    tokens = [server.manage("add_player", name, "--bot").split()[-1] for name in ("Tick", "Tock")]
    bots = [
        subprocess.Popen(
            [sys.executable, "-I", "-S", script, server.url, token],  # The standard library alone.
            env={**os.environ, "no_proxy": "*"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        for token in tokens
    ]
    try:
        # A bot stops at its first refusal, and the other would wait for it for hours.
        wait_for(
            lambda: any(ends := [bot.poll() for bot in bots]) or ends == [0, 0], "the end", 240
        )
    finally:
        for bot in bots:
            bot.kill()
    printed = [bot.communicate()[0] for bot in bots]
    assert [bot.returncode for bot in bots] == [0, 0], printed
    assert printed[0] == printed[1]
    [match] = server.api(tokens[0], "matches/")[1]["results"]
    assert (match["ending"], max(match["racks"])) == ("won", 3)
    assert sorted(match["players"]) == ["Tick", "Tock"]
