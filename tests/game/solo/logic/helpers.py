"""A lone player at a goal's table, with no server."""

from random import Random

import orjson

from game.ai import random_player
from game.physics import Stroke
from game.rules.goal import progress_of
from game.solo.logic.tables import PLAYER, seated
from game.table import machine, snapshot, storage
from game.table.commands import Choose, Concede, Shoot, Tick
from game.table.state import Match
from tests.game.rules.shots import Table

TAP = Stroke(0.0, 0.05)  # It reaches no ball of a scatter.


def good_stroke(match):
    """Return a stroke that usually pots."""
    config, rack = match.config, match.rack
    return random_player.next_move(config.rules, config.geometry, rack, Random(rack.shots)).stroke


def judged(goal, seed="0"):
    """Return a table at which shots are told, and not played."""
    match = seated(goal, seed).match
    return Table(goal, match.config.geometry, match.rack)


class Alone:
    def __init__(self, goal, seed="0"):
        self.state, self.now = seated(goal, seed), 0.0

    def do(self, command):
        step = machine.step(self.state, command, self.now)
        self.state = step.state
        stored = orjson.loads(orjson.dumps(storage.dump(self.match)))
        assert storage.load(stored, Match) == self.match
        return step

    def shoot(self, stroke=None):
        return self.do(Shoot(PLAYER.id, stroke or good_stroke(self.match)))

    def choose(self, option):
        return self.do(Choose(PLAYER.id, option))

    def give_up(self):
        return self.do(Concede(PLAYER.id))

    def wait(self, seconds):
        self.now += seconds
        return self.do(Tick())

    @property
    def match(self):
        return self.state.match

    @property
    def progress(self):
        return progress_of(self.match.rack)

    @property
    def seen(self):
        return snapshot.describe(self.state, self.now)

    @property
    def goal(self):
        return self.seen["goal"]
