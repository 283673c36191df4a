"""Drills that were solved with no network, sent afterwards."""

from dataclasses import asdict

import pytest

from game.models import Match
from game.models.solo import SoloRecord
from game.solo.shots import catalogue
from tests.game.api.test_solo import Soloist

pytestmark = pytest.mark.django_db

DRILL = catalogue.drills()[0]
POT, MISS = asdict(DRILL.hint), {"angle": DRILL.hint.angle + 3, "speed": 0.1}


def send(player, strokes, **more):
    return player.post("solo/offline-drills/", **{"key": DRILL.key, "strokes": strokes, **more})


@pytest.mark.parametrize(
    ("strokes", "hinted", "stars"),
    [([POT], False, 3), ([MISS, POT], False, 2), ([MISS] * 3 + [POT], False, 1), ([POT], True, 1)],
)
def test_replayed_strokes_earn_their_stars_and_no_record(strokes, hinted, stars):
    assert send(Soloist(), strokes, hinted=hinted) == {"key": DRILL.key, "stars": stars}
    assert list(SoloRecord.objects.values_list("stars", "best")) == [(stars, None)]
    assert not Match.objects.exists()


def test_a_solve_counts_once_and_never_lowers_what_was_earned():
    player = Soloist()
    player.start("drill", DRILL.key)
    player.do("shoot", **MISS)
    player.do("shoot", **POT)
    sent = ([MISS] * 3 + [POT], [POT], [POT], [MISS, POT])
    assert [send(player, strokes)["stars"] for strokes in sent] == [2, 3, 3, 3]
    assert list(SoloRecord.objects.values_list("stars", "best")) == [(3, 2)]


def test_a_hint_seen_online_counts_offline_too():
    player = Soloist()
    player.start("drill", DRILL.key)
    player.do("show_me")
    assert send(player, [POT])["stars"] == 1


@pytest.mark.parametrize(
    ("strokes", "more", "words"),
    [
        ([MISS], {}, "None of these solves"),
        ([], {}, "at least 1"),
        ([MISS] * 4 + [POT], {}, "no more than 4"),
        ([None], {}, "strokes:"),
        ([{"angle": "0", "speed": 1}], {}, "Must be a number"),
        ([{"angle": 0, "speed": 99}], {}, "speed"),
        ([POT], {"key": "1"}, "key: Must be one of"),
    ],
)
def test_what_is_not_a_solve_is_refused_and_leaves_nothing(strokes, more, words):
    assert words in send(Soloist(), strokes, **more)["detail"]
    assert not SoloRecord.objects.exists()
