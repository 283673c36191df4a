"""A tournament, driven through the services."""

from datetime import timedelta

from django.core.management import call_command

from game.jobs import clock
from game.jobs.models import GameClock
from game.play import jobs as play_jobs
from game.play.models import Table
from game.tournaments.selectors import detail
from game.tournaments.services import entries, organising
from tests.support.fixtures import Visitor


def in_minutes(minutes):
    return (clock.wall_now() + timedelta(minutes=minutes)).isoformat()


class Cup:
    """Its players enter in order, so with equal ratings the first is the top seed."""

    def __init__(self, time, count=4, **fields):
        self.time = time
        self.host = Visitor("host", None)
        given = {"name": "Cup", "game": "9-ball", "race_to": 1, "fee": 100, **fields}
        self.id = organising.create(self.host.id, given).pk
        self.players = [Visitor(f"p{seed}", None) for seed in range(1, count + 1)]
        for player in self.players:
            entries.enter(self.id, player.id)

    def start(self):
        organising.start(self.id, self.host.id)
        return self

    def look(self, visitor=None):
        return detail.describe(self.id, visitor and visitor.player)

    def fixture(self, number):
        return self.look()["bracket"][number - 1]

    def outcome(self, number):
        fixture = self.fixture(number)
        winner = fixture["winner"]
        return fixture["state"], None if winner is None else fixture["slots"][winner]["username"]

    def sit(self, *visitors):
        for visitor in visitors:
            entries.sit(self.id, visitor.id)
            visitor.table = Table.objects.get(pk=self.look(visitor)["me"]["table"])
        play_jobs.sweep()

    def beat(self, winner, loser):
        self.sit(winner, loser)
        loser.do("concede")
        play_jobs.sweep()

    def wait(self, seconds, present=()):
        """As `Time.passes`, but all at once: nothing is swept until the last second."""
        reading = clock.now() + seconds - 1
        self.time.wall += seconds - 1
        GameClock.objects.update(reading=reading, ticked_at=self.time.wall, paused_until=0)
        clock.current.tick()
        self.time.passes(1, present)

    @property
    def balances(self):
        """Having checked the books."""
        call_command("audit", verbosity=0)
        return [player.balance for player in self.players]
