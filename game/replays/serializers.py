"""The shapes of links, of what they show, and of an exported match."""

from rest_framework import serializers as s

from game.analysis.serializers import PlayedShot
from game.play.serializers.snapshot import PLAYER_KINDS, TableLooks
from game.table.config import Mode
from game.table.state import Ending
from poolsite.common.serializers import Paged, Shape, names, one_of


def _by_seat(allow_null: bool = False) -> s.ListField:
    return s.ListField(child=s.IntegerField(), allow_null=allow_null)


class Link(Shape):
    code = s.CharField()
    url = s.CharField()
    match = s.IntegerField()
    shot = s.IntegerField(allow_null=True, help_text="Null for the whole match.")
    players = names()
    game_title = s.CharField()
    created_at = s.DateTimeField()


class Links(Paged):
    results = Link(many=True)


class Withdrawn(Shape):
    withdrawn = s.CharField(help_text="The link's code.")


class Scoreline(Shape):
    racks = _by_seat()
    points = _by_seat(allow_null=True)


class Scene(PlayedShot):
    afterwards = s.CharField(help_text="What else the referee said before the next shot.")
    before = Scoreline(allow_null=True)
    after = Scoreline(allow_null=True)


class FinalScore(Shape):
    winner = s.IntegerField(allow_null=True)
    ending = one_of(Ending)
    racks = _by_seat()


class ScreenedResult(FinalScore):
    ended_at = s.DateTimeField()
    shot_count = s.IntegerField()


class Screening(Shape):
    code = s.CharField()
    game_title = s.CharField()
    rack_name = s.CharField(help_text="What the game calls a rack: `rack` or `frame`.")
    mode = one_of(Mode)
    players = names()
    kinds = s.ListField(child=s.ChoiceField(PLAYER_KINDS))
    config = TableLooks()
    result = ScreenedResult(allow_null=True, help_text="Null, like the scores, for one shot.")
    shots = Scene(many=True)


class Transcript(Shape):
    """A finished match, as `audit FILE` reads it."""

    kind = s.CharField()
    format = s.IntegerField()
    players = names()
    started_at = s.DateTimeField()
    ended_at = s.DateTimeField()
    result = FinalScore()
    seed = s.DictField(child=s.CharField(), help_text="`hash` and `value`.")
    engine_version = s.IntegerField()
    rules_version = s.IntegerField()
    config = s.DictField()
    opening = s.DictField()
    log = s.ListField(child=s.DictField())
    shots = s.ListField(child=s.DictField())
