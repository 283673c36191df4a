"""The shapes of trophies, for the OpenAPI schema."""

from rest_framework import serializers as s

from league.trophies.catalogue import METALS
from league.trophies.looks import LOOKS
from poolsite.common.serializers import Shape


class Prize(Shape):
    part = s.ChoiceField(list(LOOKS), help_text="The preference that chooses it.")
    slug = s.CharField()
    title = s.CharField()


class Trophy(Shape):
    slug = s.CharField()
    title = s.CharField()
    task = s.CharField()
    metal = s.ChoiceField(METALS)
    medal = s.CharField(help_text="The address of its picture.")
    unlocks = Prize(allow_null=True)


class TrophyProgress(Trophy):
    earned_on = s.DateField(allow_null=True)
    share = s.FloatField(help_text="From 0 to 1.")
    progress = s.CharField(help_text="The same in words.")


class TrophyGroup(Shape):
    title = s.CharField()
    earned = s.IntegerField()
    trophies = TrophyProgress(many=True)


class _Count(Shape):
    earned = s.IntegerField()
    total = s.IntegerField()


class Case(_Count):
    groups = TrophyGroup(many=True)


class Honours(_Count):
    finest = Trophy(many=True)
    beaten = s.IntegerField(help_text="Of the career's opponents.")
    opponents = s.IntegerField()
    next = s.CharField(allow_null=True, help_text="The next opponent's name.")


class NewTrophies(Shape):
    results = Trophy(many=True)
