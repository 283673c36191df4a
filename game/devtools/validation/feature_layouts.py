"""Random obstacles and chaos twists for the soak test, and layouts that stress them."""

import math
from collections.abc import Callable
from random import Random

from game.devtools.validation.arrangements import Arrangement
from game.physics.features import COURSES, Feature, Kind, obstacle_course, obstruction
from game.physics.geometry import Geometry, Point
from game.physics.layout import CUE, Layout
from game.physics.plane import beyond


def fixtures(geometry: Geometry, chance: Random) -> tuple[Feature, ...]:
    """Return a course or a jumble, and perhaps a pocket and a well. The head spot is left clear."""
    if chance.random() < 0.8:
        features = [*obstacle_course(geometry, chance.choice(COURSES))]
    else:
        features = [_random_obstacle(geometry, chance) for _ in range(chance.randint(1, 8))]
    if chance.random() < 0.3:
        place = (chance.uniform(0.1, 0.9) * geometry.length, chance.choice((0.0, geometry.width)))
        features.append(Feature(Kind.POCKET, place, 2.1 * geometry.ball_radius))
    if chance.random() < 0.3:
        centre = chance.choice((geometry.foot_spot, _inside(geometry, chance, 0.0)))
        features.append(Feature(Kind.WELL, centre, 0.3))
    head_spot, radius = geometry.head_spot, geometry.ball_radius
    return tuple(feature for feature in features if not obstruction([feature], head_spot, radius))


def bombs(balls: Layout, chance: Random) -> tuple[Feature, ...]:
    """Return one bomb or none."""
    names = [name for name in balls if name != CUE]
    if not names or chance.random() < 0.7:
        return ()
    name = chance.choice((names[0], chance.choice(names)))
    return (Feature(Kind.BOMB, balls[name], 0.25, ball=name),)


def _random_obstacle(geometry: Geometry, chance: Random) -> Feature:
    """Return an obstacle anywhere: it may cross another, or make a wedge with a cushion."""
    kind = chance.choice((Kind.BUMPER, Kind.WALL, Kind.PORTAL))
    radius = chance.choice((0.002, 0.02, 0.1))
    inset = 1.01 * radius if kind is Kind.PORTAL else 0.0
    at, to = _inside(geometry, chance, inset), _inside(geometry, chance, inset)
    return Feature(kind, at, radius, None if kind is Kind.BUMPER else to)


def _inside(geometry: Geometry, chance: Random, inset: float) -> Point:
    between = chance.uniform
    return between(inset, geometry.length - inset), between(inset, geometry.width - inset)


def _any_end(table: Arrangement) -> tuple[Point, float]:
    """Return the centre and the radius of one end of a feature."""
    feature = table.chance.choice(table.features)
    return table.chance.choice((feature.at, feature.to or feature.at)), feature.radius


def line_against_a_feature(table: Arrangement) -> None:
    (centre, radius), angle = _any_end(table), table.chance.uniform(0, math.tau)
    table.line(beyond(centre, angle, radius + table.radius), angle, table.chance.choice((1, 2, 5)))
    table.places.reverse()


def crowding_a_feature(table: Arrangement) -> None:
    """Balls on its rim and inside it: they block a portal's exit, and lie in it."""
    chance = table.chance
    table.add(table.anywhere())
    for _ in range(chance.choice((2, 6, 20))):
        centre, radius = _any_end(table)
        distance = chance.choice((0, radius, radius + table.radius, chance.uniform(0, 3 * radius)))
        table.add(beyond(centre, chance.uniform(0, math.tau), distance))
    chance.shuffle(table.places)


def between_two_ends(table: Arrangement) -> None:
    """One ball on the line between two portals, along which it loops."""
    (start, _), (end, _) = _any_end(table), _any_end(table)
    table.add(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))


FEATURE_ARRANGEMENTS: tuple[Callable[[Arrangement], None], ...] = (
    line_against_a_feature,
    crowding_a_feature,
    between_two_ends,
)
