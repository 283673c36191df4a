"""The billiards engine: a layout and a stroke go in, and a record of the shot comes out.

docs/physics.md describes the model and the formats, and docs/public.md says which of these names
are public. Numba is imported only when a shot is played.
"""

from game.physics.batch import Batch
from game.physics.coefficients import Coefficient, Coefficients
from game.physics.engine import (
    ENGINE_VERSION,
    is_compiled,
    replay_line,
    simulate,
    simulate_batch,
    warm_up,
)
from game.physics.errors import PhysicsError
from game.physics.features import COURSES, EXTRA_POCKET, Feature, Kind, obstacle_course, obstruction
from game.physics.geometry import (
    MAX_BALL_SIZE,
    MIN_BALL_SIZE,
    STANDARD_BALL_SIZE,
    TABLE_KINDS,
    Geometry,
    Pocket,
    Point,
    describe_coefficients,
    table_geometry,
)
from game.physics.layout import CUE, Layout, is_on_cloth
from game.physics.shot import Event, Outcome, PathSegment, Shot
from game.physics.stroke import Launch, Stroke

__all__ = [
    "COURSES",
    "CUE",
    "ENGINE_VERSION",
    "EXTRA_POCKET",
    "MAX_BALL_SIZE",
    "MIN_BALL_SIZE",
    "STANDARD_BALL_SIZE",
    "TABLE_KINDS",
    "Batch",
    "Coefficient",
    "Coefficients",
    "Event",
    "Feature",
    "Geometry",
    "Kind",
    "Launch",
    "Layout",
    "Outcome",
    "PathSegment",
    "PhysicsError",
    "Pocket",
    "Point",
    "Shot",
    "Stroke",
    "describe_coefficients",
    "is_compiled",
    "is_on_cloth",
    "obstacle_course",
    "obstruction",
    "replay_line",
    "simulate",
    "simulate_batch",
    "table_geometry",
    "warm_up",
]
