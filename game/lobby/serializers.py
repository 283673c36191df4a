"""The shape of the list of tables, for the OpenAPI schema."""

from rest_framework import serializers as s

from accounts.models import Player, Rank
from game.play.serializers.snapshot import TableSummary
from poolsite.common.serializers import Paged, names, one_of


class LobbyTable(TableSummary):
    min_balance = s.IntegerField()
    move_time = s.IntegerField(allow_null=True)
    cloth = s.CharField()
    players = names()
    ranks = s.ListField(child=one_of(Rank))
    kinds = s.ListField(child=one_of(Player.Kind))
    spectators = s.IntegerField()


class Lobby(Paged):
    results = LobbyTable(many=True)
