"""Whatever is asked of a table, in whatever order, it stays whole."""

import json
from contextlib import suppress
from random import Random

import pytest

from game.physics import CUE, Stroke
from game.table import storage
from game.table.commands import Leave, PlaceCue, Shoot, Sit, Start
from game.table.state import Match
from game.table.steps import BeginMatch, RecordShot, Settle
from poolsite.common.errors import Refusal
from tests.game.table.fake_table import ANN, BOB, CAT, FakeTable

OBJECT_BALLS = {str(number) for number in range(1, 16)}


def random_command(chance):
    who = chance.choice([ANN, BOB, CAT])
    stroke = Stroke.rounded(
        chance.uniform(-4, 4),
        chance.uniform(0.05, 13),
        chance.uniform(-0.35, 0.35),
        chance.uniform(-0.35, 0.35),
        chance.choice([0, 0, 0, chance.uniform(0, 1.4)]),
    )
    commands = {
        Sit(who): 10,
        Leave(who.id): 0.3,
        Start(who.id, f"{chance.getrandbits(64):x}"): 10,
        PlaceCue(who.id, (chance.uniform(0, 2.6), chance.uniform(0, 1.3))): 10,
        Shoot(who.id, stroke): 60,
    }
    return chance.choices(list(commands), list(commands.values()))[0]


@pytest.mark.parametrize("seed", range(4))
def test_no_ball_or_stake_is_lost_and_there_is_always_a_next_shot(seed):
    chance, table = Random(seed), FakeTable()
    for _ in range(1200):
        if chance.random() < 0.01:
            table.wait(chance.randrange(100), present=chance.sample([ANN, BOB, CAT], 2))
        with suppress(Refusal):
            table.do(random_command(chance))

        view = json.loads(json.dumps(table.view, allow_nan=False))
        playing = view["phase"] == "playing"
        assert table.count(BeginMatch) - table.count(Settle) == playing
        assert CUE in view["balls"]
        if playing:
            assert all(view["seats"])
            assert view["targets"]
            assert sorted([*view["balls"], *view["potted_order"]]) == sorted([CUE, *OBJECT_BALLS])
            stored = json.loads(json.dumps(storage.dump(table.state.match)))
            assert storage.load(stored, Match) == table.state.match
    assert table.count(Settle) >= 3
    assert table.count(RecordShot) >= 100
