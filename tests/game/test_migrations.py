from importlib import import_module

from django.apps import apps

from game.play.models import Match, Shot


def test_racks_are_counted_in_matches_stored_without_them(ann):
    ann.make(game="9-ball", mode="hotseat", house_rules={"race_to": 2})
    while ann.look()["phase"] == "playing":
        ann.do("shoot", angle=3, speed=0.1)
        ann.do("concede")
    ann.do("start_game")
    ann.do("concede")
    ann.do("leave_table")

    def counts():
        won = Match.objects.order_by("pk").values_list("racks_won", flat=True)
        return list(won), list(Shot.objects.order_by("pk").values_list("rack_number", flat=True))

    assert counts() == ([[2, 0], [0, 1]], [1, 2])
    Match.objects.update(racks_won=None)
    Shot.objects.update(rack_number=1)
    import_module("game.migrations.0003_count_racks").count_racks(apps, None)
    assert counts() == ([[2, 0], [0, 1]], [1, 2])
