"""The shapes of finished matches, and of what the coach and snapping answer."""

from rest_framework import serializers as s

from game.ai.review import Difficulty, Grade
from game.play.serializers.snapshot import Feature, TableLooks
from game.rules.rack import Foul
from game.table.config import Mode
from game.table.state import Ending
from poolsite.common.serializers import Paged, Shape, names, numbers, one_of


class Snap(Shape):
    """The pot that an aim is snapped to."""

    angle = s.FloatField(allow_null=True, help_text="Null when the aim is left alone.")
    ball = s.CharField(allow_null=True)
    pocket = s.IntegerField(allow_null=True)
    route = s.CharField(allow_null=True, help_text="direct or bank.")


class Film(Shape):
    balls = s.DictField(child=numbers(), help_text="As they stood.")
    geometry = s.DictField(required=False, help_text="In solo play, the table as it then was.")
    features = Feature(many=True)
    stroke = s.DictField(child=s.FloatField())
    duration = s.FloatField()
    paths = s.DictField(child=s.ListField(child=numbers()))
    events = s.ListField(child=s.DictField())


class Better(Shape):
    intent = s.CharField()
    place = numbers(allow_null=True, help_text="For a ball in hand.")
    stroke = s.DictField(child=s.FloatField())
    call = s.DictField(allow_null=True)
    ball = s.CharField(allow_null=True)
    pocket = s.IntegerField(allow_null=True)
    odds = s.FloatField()
    words = s.CharField()
    same = s.BooleanField(help_text="Whether the player's shot was as good.")


class Review(Shape):
    number = s.IntegerField()
    seat = s.IntegerField()
    intent = s.CharField()
    foul = one_of(Foul, allow_null=True)
    grade = one_of(Grade, allow_null=True)
    difficulty = one_of(Difficulty, allow_null=True)
    odds = s.FloatField(allow_null=True, help_text="How often it works for a steady player.")
    headline = s.CharField()
    words = names()
    note = s.CharField()
    winning_before = s.FloatField(help_text="Seat 0's chance of winning the rack.")
    winning_after = s.FloatField()
    pot = s.BooleanField(allow_null=True)
    position = s.BooleanField(allow_null=True)
    safety = s.BooleanField(allow_null=True)
    better = Better(allow_null=True)


class FilmedBetter(Better):
    film = Film()


class Coaching(Review):
    """The coach's review of a shot of your own."""

    explanation = s.CharField(help_text="The referee's words.")
    film = Film()
    better = FilmedBetter(allow_null=True)


class Share(Shape):
    made = s.IntegerField()
    tried = s.IntegerField()


class Summary(Shape):
    shots = s.IntegerField()
    pot = Share()
    position = Share()
    safety = Share()
    fouls = s.IntegerField()
    grades = s.DictField(child=s.IntegerField())
    accuracy = s.IntegerField(help_text="From 0 to 100.")


class Analysis(Shape):
    state = s.ChoiceField(["none", "working", "done"])
    done = s.IntegerField()
    total = s.IntegerField()
    shots = Review(many=True)
    players = Summary(many=True, allow_null=True)


class FinishedMatch(Shape):
    id = s.IntegerField()
    game = s.CharField()
    game_title = s.CharField()
    rack_name = s.CharField(help_text="What the game calls a rack: `rack` or `frame`.")
    table_name = s.CharField()
    mode = one_of(Mode)
    level = s.CharField(allow_null=True)
    ranked = s.BooleanField()
    stake = s.IntegerField()
    players = names()
    seat = s.IntegerField(allow_null=True, help_text="The caller's, if they held just one.")
    winner = s.IntegerField(allow_null=True)
    ending = one_of(Ending)
    racks = s.ListField(child=s.IntegerField())
    ended_at = s.DateTimeField()
    shot_count = s.IntegerField()


class History(Paged):
    results = FinishedMatch(many=True)


class PlayedShot(Shape):
    number = s.IntegerField()
    rack = s.IntegerField(help_text="From 1.")
    seat = s.IntegerField()
    explanation = s.CharField()
    foul = one_of(Foul, allow_null=True)
    potted = names()


class FullMatch(FinishedMatch):
    scored = s.BooleanField()
    config = TableLooks()
    shots = PlayedShot(many=True)
