"""Table geometry: six cushions with their jaws, six pockets, and the markings."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

from game.physics import tables
from game.physics.coefficients import POOL, SNOOKER, Coefficient, Coefficients
from game.physics.errors import PhysicsError
from game.physics.kernel.strike import squirt_angle
from game.physics.tables import PocketCut

Point = tuple[float, float]

TABLE_KINDS = tuple(tables.PLANS)
MIN_BALL_SIZE, MAX_BALL_SIZE, STANDARD_BALL_SIZE = 18, 44, 28
MAX_POCKET_SCALE = 1.5

# Each cushion as (rail, the pocket where it starts, the pocket where it ends), anticlockwise.
_CUSHIONS = ((0, 0, 2), (0, 2, 1), (1, 1, 4), (2, 4, 5), (2, 5, 3), (3, 3, 0))
SIDE_POCKETS = (2, 5)
_ARC_STEP = math.radians(9)  # drawn chords stay within 0.3 mm of a jaw's arc


@dataclass(frozen=True)
class Pocket:
    """A ball drops once its centre is inside the circle. `mouth` is where the facings begin."""

    centre: Point
    radius: float
    mouth: tuple[Point, Point]

    @property
    def entrance(self) -> Point:
        """The middle of the mouth."""
        (ax, ay), (bx, by) = self.mouth
        return (ax + bx) / 2, (ay + by) / 2


@dataclass(frozen=True)
class Jaw:
    """One end of a cushion: an arc about `centre` from `nose` to `front`, then flat to `back`."""

    pocket: int
    centre: Point
    radius: float
    nose: Point
    front: Point
    back: Point

    def outline(self) -> list[Point]:
        """Return points from the nose to the back of the facing."""
        if self.radius == 0:
            return [self.nose, self.back]
        x, y = self.centre
        start, end = (math.atan2(py - y, px - x) for px, py in (self.nose, self.front))
        sweep = math.remainder(end - start, math.tau)
        steps = round(abs(sweep) / _ARC_STEP)
        angles = (start + sweep * step / steps for step in range(steps + 1))
        arc = [(x + self.radius * math.cos(a), y + self.radius * math.sin(a)) for a in angles]
        return [*arc, self.back]


@dataclass(frozen=True)
class Cushion:
    """Rails are the table's sides: 0 is y = 0, 1 is x = L, 2 is y = W and 3 is x = 0."""

    rail: int
    start: Jaw
    end: Jaw

    def outline(self) -> list[Point]:
        """Return points from the back of one jaw, along the nose, to the back of the other."""
        return [*reversed(self.start.outline()), *self.end.outline()]


@dataclass(frozen=True, eq=False)
class Geometry:
    """A table's shape. `table_geometry` makes one, and returns the same object for each table."""

    kind: str
    ball_size: int
    pocket_scale: float
    length: float
    width: float
    ball_radius: float
    cushion_depth: float = field(repr=False)
    head_string: float = field(repr=False)
    cushions: tuple[Cushion, ...] = field(repr=False)
    pockets: tuple[Pocket, ...] = field(repr=False)
    coefficients: Coefficients = field(repr=False)

    @property
    def head_spot(self) -> Point:
        return self.head_string, self.width / 2

    @property
    def foot_spot(self) -> Point:
        return self.length * 3 / 4, self.width / 2

    @property
    def nose_height(self) -> float:
        return tables.NOSE_HEIGHT * 2 * self.ball_radius

    @property
    def spots(self) -> Mapping[str, Point]:
        """The marked spots by name; on the snooker table, by the colour that belongs there."""
        middle = self.width / 2
        if self.kind != "snooker":
            return {"head": self.head_spot, "foot": self.foot_spot}
        return {
            "yellow": (self.head_string, middle - tables.D_RADIUS),
            "green": (self.head_string, middle + tables.D_RADIUS),
            "brown": self.head_spot,
            "blue": (self.length / 2, middle),
            "pink": self.foot_spot,
            "black": (self.length - tables.BLACK_FROM_CUSHION, middle),
        }

    def as_json(self) -> dict[str, Any]:
        """Return what a page needs to draw the table and the aim line."""
        end_mass_ratio = self.coefficients.end_mass_ratio
        return {
            "kind": self.kind,
            "length": self.length,
            "width": self.width,
            "ball_radius": round(self.ball_radius, 9),
            "cushion_depth": round(self.cushion_depth, 4),
            "head_string": round(self.head_string, 6),
            "spots": {name: _rounded(spot, 6) for name, spot in self.spots.items()},
            "cushions": [
                {"rail": cushion.rail, "outline": [_rounded(p) for p in cushion.outline()]}
                for cushion in self.cushions
            ],
            "pockets": [
                {
                    "centre": _rounded(pocket.centre),
                    "radius": round(pocket.radius, 4),
                    "mouth": [_rounded(point) for point in pocket.mouth],
                }
                for pocket in self.pockets
            ],
            "squirt": [round(squirt_angle(step / 20, end_mass_ratio), 5) for step in range(11)],
        }


def table_geometry(
    kind: str = "9ft", ball_size: int = STANDARD_BALL_SIZE, pocket_scale: float = 1.0
) -> Geometry:
    """Return a table. Size 28 is the regulation ball; pockets and cushions scale with the ball.

    `pocket_scale` widens a pool table's pockets alone, and is taken to the nearest hundredth.
    """
    if kind not in TABLE_KINDS:
        raise PhysicsError("bad_table", f"The table must be one of {', '.join(TABLE_KINDS)}.")
    if ball_size not in range(MIN_BALL_SIZE, MAX_BALL_SIZE + 1):
        raise PhysicsError(
            "bad_table",
            f"The ball size must be a whole number from {MIN_BALL_SIZE} to {MAX_BALL_SIZE}.",
        )
    if type(pocket_scale) not in (int, float) or not 1 <= pocket_scale <= MAX_POCKET_SCALE:
        raise PhysicsError("bad_table", f"The pocket scale must be from 1 to {MAX_POCKET_SCALE}.")
    if kind == "snooker" and pocket_scale != 1:
        raise PhysicsError("bad_table", "The pocket scale must be 1 on the snooker table.")
    return _build(kind, int(ball_size), round(float(pocket_scale), 2))


def describe_coefficients(geometry: Geometry) -> Sequence[Coefficient]:
    """Return the coefficients that shots on this table are played with."""
    diameter = round(geometry.ball_radius * 2000, 2)
    return [
        Coefficient("Ball diameter", diameter, "mm", "Pockets grow and shrink with the ball."),
        *(
            Coefficient(
                each.metadata["name"],
                getattr(geometry.coefficients, each.name),
                each.metadata["unit"],
                each.metadata["meaning"],
            )
            for each in fields(geometry.coefficients)
        ),
    ]


@cache
def _build(kind: str, ball_size: int, pocket_scale: float) -> Geometry:
    plan = tables.PLANS[kind]
    scale = ball_size / STANDARD_BALL_SIZE
    length, width, depth = plan.length, plan.width, tables.CUSHION_DEPTH * scale
    places = [(x, y) for y in (0.0, width) for x in (0.0, length, length / 2)]
    side, corner = (cut.scaled(scale * pocket_scale) for cut in (plan.side, plan.corner))
    cuts = [side if n in SIDE_POCKETS else corner for n in range(6)]

    cushions = []
    for rail, start, end in _CUSHIONS:
        along = _direction(places[start], places[end])
        outward = (along[1], -along[0])
        first = _jaw(start, places[start], along, outward, cuts[start], depth)
        last = _jaw(end, places[end], (-along[0], -along[1]), outward, cuts[end], depth)
        cushions.append(Cushion(rail, first, last))

    arriving = {cushion.end.pocket: cushion.end.front for cushion in cushions}
    leaving = {cushion.start.pocket: cushion.start.front for cushion in cushions}
    snooker = kind == "snooker"
    return Geometry(
        kind=kind,
        ball_size=ball_size,
        pocket_scale=pocket_scale,
        length=length,
        width=width,
        ball_radius=plan.ball_diameter / 2 * scale,
        cushion_depth=depth,
        head_string=tables.BAULK_LINE if snooker else length / 4,
        cushions=tuple(cushions),
        pockets=tuple(_pocket(arriving[n], leaving[n], cuts[n]) for n in range(6)),
        coefficients=SNOOKER if snooker else POOL,
    )


def _jaw(
    pocket: int, place: Point, along: Point, outward: Point, cut: PocketCut, depth: float
) -> Jaw:
    """Return the jaw of the cushion that runs `along` from the pocket at `place`."""

    def at(distance: float, behind: float) -> Point:
        return (
            place[0] + along[0] * distance + outward[0] * behind,
            place[1] + along[1] * distance + outward[1] * behind,
        )

    turn = math.pi - cut.facing
    front_depth = cut.jaw_radius * (1 - math.cos(turn))
    # A corner's two jaws mirror each other in the diagonal, a side pocket's in the centre line.
    front = cut.mouth / 2 if pocket in SIDE_POCKETS else cut.mouth / math.sqrt(2) - front_depth
    nose = front + cut.jaw_radius * math.sin(turn)
    return Jaw(
        pocket=pocket,
        centre=at(nose, cut.jaw_radius),
        radius=cut.jaw_radius,
        nose=at(nose, 0),
        front=at(front, front_depth),
        back=at(front - (depth - front_depth) / math.tan(turn), depth),
    )


def _pocket(first: Point, second: Point, cut: PocketCut) -> Pocket:
    """Return the pocket behind the mouth that runs anticlockwise from `first` to `second`."""
    across_x, across_y = _direction(first, second)
    reach = cut.shelf + cut.drop_radius
    centre = (
        (first[0] + second[0]) / 2 + across_y * reach,
        (first[1] + second[1]) / 2 - across_x * reach,
    )
    return Pocket(centre, cut.drop_radius, (first, second))


def _direction(start: Point, end: Point) -> Point:
    distance = math.dist(start, end)
    return (end[0] - start[0]) / distance, (end[1] - start[1]) / distance


def _rounded(point: Point, places: int = 4) -> list[float]:
    return [round(point[0], places) + 0.0, round(point[1], places) + 0.0]
