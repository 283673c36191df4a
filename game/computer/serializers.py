"""The shape of the career, for the OpenAPI schema."""

from rest_framework import serializers as s

from game.play.serializers.snapshot import Billing
from poolsite.common.serializers import Shape


class CareerOpponent(Billing):
    level = s.CharField()
    level_title = s.CharField()
    game = s.CharField()
    game_title = s.CharField()
    length = s.CharField()
    table_title = s.CharField()
    is_beaten = s.BooleanField()
    is_open = s.BooleanField()
    trophy = s.CharField(allow_null=True, help_text="The slug of the one that a win earns.")
    table = s.IntegerField(allow_null=True, help_text="Where the caller has a match in play.")


class Career(Shape):
    beaten = s.IntegerField()
    opponents = CareerOpponent(many=True)
