import math

import pytest

from game.physics import PhysicsError, is_on_cloth
from tests.game.physics.shots import TABLE, L, R, W, play

GRID = {str(n): (0.2 + 0.1 * (n % 8), 0.2 + 0.1 * (n // 8)) for n in range(32)}
CUE = {"cue": (2.0, 0.6)}


@pytest.mark.parametrize(
    ("balls", "code", "words"),
    [
        (CUE | {"1": (2 + 2 * R - 2e-6, 0.6)}, "overlap", "cue and 1 overlap by 0.002 mm"),
        (CUE | {"1": (2.0, 0.6)}, "overlap", "overlap"),
        (CUE | {"7": (0.5, R - 2e-6)}, "off_cloth", "Ball 7 .* in a cushion"),
        ({"cue": (L / 2, -0.03)}, "off_cloth", "in pocket 2"),
        ({"cue": (0.5, -0.2)}, "off_cloth", "outside the cushions"),
        ({"cue": (-0.12, -0.12)}, "off_cloth", "outside the cushions"),
        ({"cue": (1e308, 1e308)}, "off_cloth", "off the cloth"),
        (CUE | GRID, "too_many_balls", "32"),
        ({"1": (1, 1)}, "no_cue_ball", "cue"),
        ({"cue": (math.nan, 1.0)}, "bad_layout", "x of ball cue"),
        ({"cue": (1, "1")}, "bad_layout", "y of ball cue"),
        ({"cue": (1, 1, 0)}, "bad_layout", r"\[x, y\]"),
        ({"cue": None}, "bad_layout", r"\[x, y\]"),
        (CUE | {"x" * 33: (1, 1)}, "bad_layout", "name"),
    ],
)
def test_an_impossible_layout_is_refused_by_name(balls, code, words):
    with pytest.raises(PhysicsError, match=words) as refusal:
        play(balls, 0, 1)
    assert refusal.value.code == code


def test_thirty_two_balls_are_played():
    balls = CUE | dict(list(GRID.items())[:31])
    assert play(balls, 3.4, 8).final.keys() == balls.keys()


def test_touching_balls_stay_legal_when_their_places_are_rounded():
    shot = play(CUE | {"1": (2 + 2 * R - 5e-7, 0.6), "2": (0.5, W - R + 5e-7)}, 0, 1)
    assert (shot.events[0].t, shot.events[0].balls) == (0, ("cue", "1"))


@pytest.mark.parametrize("place", [(0.02, 0.02), (L / 2, -0.003), (0.031, -0.002)])
def test_a_ball_may_hang_in_a_pocket_s_jaws(place):
    assert is_on_cloth(TABLE, place)
    assert play(CUE | {"1": place}, 0, 0.1).final["1"] == place
