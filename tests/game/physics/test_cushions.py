import math
from itertools import pairwise

import pytest

from game.devtools.validation.experiments import rebound_speed
from game.physics import TABLE_KINDS
from tests.game.physics.shots import L, R, W, after, degrees, first, play, roll, types


@pytest.mark.parametrize(
    ("rail", "angle", "touch"),
    [
        (0, -math.pi / 2, (0.8, R)),
        (1, 0, (L - R, 0.6)),
        (2, math.pi / 2, (0.8, W - R)),
        (3, math.pi, (R, 0.6)),
    ],
)
def test_a_square_hit_names_its_rail_and_comes_straight_back(rail, angle, touch):
    shot = play({"cue": (0.8, 0.6)}, angle, 2)
    hit, rebound = first(shot, "cushion"), after(shot, "cushion")
    assert (hit.rail, hit.pocket, hit.balls) == (rail, None, ("cue",))
    assert (rebound.x, rebound.y) == pytest.approx(touch, abs=1e-9)
    assert math.cos(math.radians(degrees(rebound)) - angle) == pytest.approx(-1)


def test_a_rolling_ball_rebounds_at_about_the_angle_it_came_in():
    assert degrees(after(roll((0.3, 0.4), (0.7, 0), 1.5), "cushion")) == pytest.approx(45, abs=8)


def test_right_side_takes_the_rebound_to_the_right_and_is_partly_spent():
    shot = play({"cue": (2.2, 0.6)}, 0, 2, side=0.4)
    rebound = after(shot, "cushion")
    assert rebound.vy < 0.2 * rebound.vx < 0
    assert 0 < rebound.wz < 0.7 * shot.paths["cue"][0].wz


def test_a_glancing_hit_gives_side_spin():
    assert abs(after(roll((0.3, 0.4), (0.7, 0), 1.5), "cushion").wz) > 5


@pytest.mark.parametrize("kind", TABLE_KINDS)
def test_a_harder_hit_loses_a_greater_share_but_still_comes_back_faster(kind):
    speeds = (1, 2, 4, 8, 13)
    rebounds = [rebound_speed(speed, kind) for speed in speeds]
    shares = [rebound / speed for rebound, speed in zip(rebounds, speeds, strict=True)]
    assert all(a > b for a, b in pairwise(shares))
    assert rebounds == sorted(rebounds)


@pytest.mark.parametrize("top", [-0.5, 0, 0.5])
def test_a_frozen_ball_shot_into_its_cushion_at_full_power_stays_on_the_table(top):
    shot = play({"cue": (0.8, R)}, -math.pi / 2, 13, top=top)
    assert set(types(shot)) == {"cushion"}
    assert shot.events[0].t == 0
    assert R <= shot.final["cue"][1] <= W - R
