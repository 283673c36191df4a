import math

from game.ai.aim_sweep import Fan
from game.physics import Stroke


def aimed(table, ball, cut, speed=2.5, **spin):
    """Return the stroke that cuts `ball` by so many degrees to the right."""
    fan = Fan(table.geometry, table.balls, (), Stroke(0, speed, **spin), ball)
    return fan.stroke_at(math.radians(cut))
