import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game.devtools import selfplay


def run(*args):
    printed = StringIO()
    call_command("selfplay", *args, "--json", stdout=printed)
    return json.loads(printed.getvalue())


def test_racks_finish_and_a_seed_repeats_them():
    args = ("--game", "9-ball", "--style", "tournament", "--racks", "6", "--seed", "4")
    first, second = run(*args), run(*args)
    assert (first["racks"], first["finished"], sum(first["wins"])) == (6, 6, 6)
    assert first.pop("think_p95_s") > 0
    assert first.items() < second.items()
    assert "break_and_runs" in first


def test_a_stall_fails(monkeypatch):
    monkeypatch.setattr(selfplay, "MOST_MOVES", 2)
    with pytest.raises(CommandError, match="not finished after 2 moves: 1"):
        run("--game", "snooker", "--racks", "1")


def test_a_style_that_the_game_lacks_is_named():
    with pytest.raises(CommandError, match="not on offer for style"):
        run("--game", "chaos", "--style", "tournament")


def test_levels_keep_their_sides_while_the_break_alternates():
    figures = run("--game", "chaos", "--racks", "2", "--levels", "Novice, ace")
    assert figures["wins"] == [0, 2]
    assert figures["mean_highest_break"] > 3


def test_an_unknown_level_is_refused_with_the_list():
    with pytest.raises(CommandError, match="novice, beginner, club"):
        run("--game", "8-ball", "--levels", "novice,wizard")
