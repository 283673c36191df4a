"""The measurements of each kind of table, in metres, for the regulation ball."""

import math
from dataclasses import dataclass, replace
from typing import Self

CUSHION_DEPTH = 0.0508  # from the nose to the wooden rail
NOSE_HEIGHT = 0.635  # of the ball's diameter (WPA)

# WPBSA
BAULK_LINE = 0.737
D_RADIUS = 0.292
BLACK_FROM_CUSHION = 0.324


@dataclass(frozen=True)
class PocketCut:
    """How a pocket is cut. Each jaw is an arc off the nose, then a straight facing."""

    mouth: float  # between the fronts of the two facings
    facing: float  # rad, between the nose and the facing, through the rubber
    jaw_radius: float  # zero for a sharp point
    shelf: float  # from the mouth to the drop; negative where the drop comes first
    drop_radius: float

    def scaled(self, scale: float) -> Self:
        return replace(
            self,
            mouth=self.mouth * scale,
            jaw_radius=self.jaw_radius * scale,
            shelf=self.shelf * scale,
            drop_radius=self.drop_radius * scale,
        )


@dataclass(frozen=True)
class TablePlan:
    length: float
    width: float
    ball_diameter: float
    corner: PocketCut
    side: PocketCut


def _pool_table(length: float, width: float) -> TablePlan:
    """Return a table whose pockets are in the middle of the WPA's ranges."""
    return TablePlan(
        length,
        width,
        ball_diameter=0.05715,
        corner=PocketCut(0.116, math.radians(142), jaw_radius=0, shelf=0.038, drop_radius=0.058),
        side=PocketCut(0.1286, math.radians(104), jaw_radius=0, shelf=0.005, drop_radius=0.056),
    )


PLANS = {
    "7ft": _pool_table(1.981, 0.991),
    "8ft": _pool_table(2.337, 1.168),
    "9ft": _pool_table(2.54, 1.27),
    "snooker": TablePlan(
        3.569,
        1.778,
        ball_diameter=0.0525,
        corner=PocketCut(0.086, math.radians(135), 0.09, shelf=-0.012, drop_radius=0.05),
        side=PocketCut(0.103, math.radians(100), 0.035, shelf=-0.014, drop_radius=0.053),
    ),
}
