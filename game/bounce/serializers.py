"""The shape of a game of the bounce puzzle. Lengths are in dots, from the top left corner."""

from rest_framework import serializers as s

from game.bounce.models import BounceGame
from poolsite.common.serializers import Shape, names, one_of, point


class BounceBlock(Shape):
    left = s.IntegerField()
    top = s.IntegerField()
    right = s.IntegerField()
    bottom = s.IntegerField()


class BounceBoard(Shape):
    width = s.IntegerField()
    height = s.IntegerField()
    block = BounceBlock()
    entry = point()
    heading = point(help_text="Its length means nothing.")
    pockets = s.DictField(child=point(), help_text="By letter.")


class ChalkLimits(Shape):
    strokes = s.IntegerField()
    points = s.IntegerField()


class BounceOutcome(Shape):
    solved = s.BooleanField()
    chalk_distance = s.FloatField(allow_null=True, help_text="The mean, both ways.")
    chalk_score = s.IntegerField(allow_null=True, help_text="Out of 100.")
    share = s.CharField(allow_null=True, help_text="Null in practice.")


class BounceRecord(Shape):
    played = s.IntegerField()
    solved = s.IntegerField()
    solved_in = s.ListField(child=s.IntegerField(), help_text="Days solved in one guess, two…")
    streak = s.IntegerField()
    longest_streak = s.IntegerField()
    is_over_today = s.BooleanField()
    is_solved_today = s.BooleanField()


class Bounce(Shape):
    variant = one_of(BounceGame.Variant)
    number = s.IntegerField()
    date = s.DateField(allow_null=True)
    tier = s.IntegerField(allow_null=True, help_text="From 1, the easiest, to 7.")
    today = s.IntegerField(help_text="The number of today's board.")
    seconds_to_next = s.FloatField()
    bounce_count = s.IntegerField(allow_null=True, help_text="Null in hard mode.")
    board = BounceBoard()
    guesses = names()
    guesses_left = s.IntegerField()
    bounces = s.ListField(child=point(), help_text="One for each miss; all of them at the end.")
    answer = s.CharField(allow_null=True, help_text="Null, like `drop`, until the end.")
    drop = point(allow_null=True)
    chalk = s.ListField(child=s.ListField(child=point()))
    chalk_limits = ChalkLimits()
    outcome = BounceOutcome(allow_null=True)
    record = BounceRecord(allow_null=True, help_text="The caller's, in this variant.")
