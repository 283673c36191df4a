import math
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from game.ai.pot_chance import Chance, Route, pot_chance
from game.physics import CUE, Stroke, simulate
from game.rules import read_house_rules, rules_for
from game.rules.rack import Call, Pot, Rack
from tests.game.rules.shots import GEOMETRY

RULES = rules_for("club-8", read_house_rules("club-8", {}))
OTHERS = {"2": (2.3, 0.2), "9": (2.3, 1.0), "8": (2.0, 0.4)}
INTO_THE_CORNER = Stroke(angle=-3 * math.pi / 4, speed=2, top=-0.3)


def chance(balls, stroke=INTO_THE_CORNER, **fields):
    rack = Rack(balls, turn=0, shots=3, groups=("solids", "stripes"), **fields)
    return pot_chance(RULES, GEOMETRY, rack, stroke)


def test_a_short_straight_pot_is_certain_and_a_wild_one_hopeless():
    balls = {**OTHERS, CUE: (0.5, 0.5), "1": (0.2, 0.2)}
    assert chance(balls) == Chance(1.0, "1", 0, Route.DIRECT)
    assert chance(balls, Stroke(angle=2, speed=0.5)) == Chance(0.0)


def test_a_long_pot_is_harder():
    toward = math.atan2(-0.55, -1.1)
    near, far = (
        chance(
            {**OTHERS, "1": (1.12, 0.57), CUE: (1.12 + 2 * gap, 0.57 + gap)}, Stroke(toward, 2.5)
        )
        for gap in (0.1, 0.55)
    )
    assert near.chance > far.chance > 0


def test_a_combination():
    balls = {**OTHERS, CUE: (0.5, 0.5), "3": (0.3, 0.3), "1": (0.15, 0.15)}
    found = chance(balls)
    assert (found.ball, found.route) == ("1", Route.COMBINATION)
    assert found.chance > 0.8


def test_a_bank():
    side_x = GEOMETRY.length / 2
    balls = {**OTHERS, CUE: (side_x - 0.23, 0.7), "1": (side_x - 0.19, 0.4)}
    aims = (Stroke(math.atan2(-0.3, 0.04) + step / 400, 2.5) for step in range(-12, 13))
    best = max((chance(balls, stroke) for stroke in aims), key=lambda found: found.chance)
    assert (best.ball, best.pocket, best.route) == ("1", 5, Route.CUSHION)


@pytest.mark.parametrize("ball", ["9", "8"])
def test_only_a_legal_ball_counts(ball):
    assert chance({**OTHERS, CUE: (0.5, 0.5), ball: (0.2, 0.2)}).chance == 0


def test_a_pot_that_scratches_does_not_count():
    follow = Stroke(angle=INTO_THE_CORNER.angle, speed=2, top=0.5)
    assert chance({**OTHERS, CUE: (0.25, 0.25), "1": (0.12, 0.12)}, follow).chance == 0


def test_the_black_counts_only_in_its_pocket():
    balls = {CUE: (0.5, 0.5), "8": (0.2, 0.2), "9": (2, 1)}
    assert chance(balls, down=(Pot("1", 4),)).chance == 1
    assert chance(balls, down=(Pot("1", 3),)).chance == 0


def attempted_pot(draw):
    """Return a random table, and a stroke aimed at a pocket through one of its balls."""
    while True:
        places = [(draw.uniform(0.1, 2.44), draw.uniform(0.1, 1.17)) for _ in range(5)]
        (x, y), (bx, by) = places[:2]
        px, py = draw.choice(GEOMETRY.pockets).entrance
        line = math.atan2(py - by, px - bx)
        reach = 2 * GEOMETRY.ball_radius
        angle = math.atan2(by - reach * math.sin(line) - y, bx - reach * math.cos(line) - x)
        apart = all(math.dist(a, b) > 0.07 for a, b in combinations(places, 2))
        if apart and math.cos(angle - line) > 0.5:
            balls = dict(zip((CUE, "1", "2", "9", "8"), places, strict=True))
            rack = Rack(balls, turn=0, shots=3, groups=("solids", "stripes"))
            return rack, Stroke(angle, draw.uniform(1.5, 4))


def test_the_chance_is_calibrated_against_fresh_samples():
    """Each fresh stroke has independent Gaussian errors, and is played and refereed in full."""
    draw, fresh_samples = Random(7), 250
    pairs = []
    for _ in range(50):
        rack, stroke = attempted_pot(draw)
        made = 0
        for _ in range(fresh_samples):
            aim = draw.gauss(stroke.angle, math.radians(0.15))
            played = Stroke(aim, stroke.speed * draw.gauss(1, 0.03))
            after = RULES.judge(GEOMETRY, rack, simulate(GEOMETRY, rack.balls, played)).rack
            made += after.turn == 0 and after.winner is None
        pairs.append((pot_chance(RULES, GEOMETRY, rack, stroke).chance, made / fresh_samples))

    assert max(abs(said - found) for said, found in pairs) < 0.12
    for low, high in [(0, 0.25), (0.25, 0.5), (0.5, 0.75), (0.75, 1.01)]:
        band = [found - said for said, found in pairs if low <= said < high]
        assert len(band) >= 3
        assert abs(mean(band)) < 0.04


def test_a_called_ball_counts_only_in_its_called_pocket():
    rules = rules_for("straight", read_house_rules("straight", {"style": "tournament"}))
    rack = rules.set_up(GEOMETRY, "0", {**OTHERS, CUE: (0.5, 0.5), "1": (0.2, 0.2)})
    called = (pot_chance(rules, GEOMETRY, rack, INTO_THE_CORNER, Call("1", p)) for p in (0, 1))
    assert [found.chance for found in called] == [1, 0]
