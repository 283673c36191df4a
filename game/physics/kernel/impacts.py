"""What an impact does to velocity and spin: ball on ball, on a cushion, and on the slate.

Each is a bounce along the normal and then Coulomb friction across it, and neither step can add
energy. A contact that would part too slowly, such as a spinning ball pressing on another, would
repeat without end, so it is nudged apart, and the nudge is paid for out of the balls' own energy.
"""

import math

from game.physics.kernel.compiler import compiled
from game.physics.kernel.motion import (
    SLIP_PER_IMPULSE,
    cloth_slip,
    kinetic_energy,
    position,
    set_spin,
    set_velocity,
    spin,
    velocity,
)
from game.physics.kernel.records import FLYING, SPIN_PER_IMPULSE, Ball, Table
from game.physics.kernel.vectors import (
    UP,
    Vector,
    across,
    cross,
    dot,
    flat,
    minus,
    norm,
    plus,
    times,
)

# A ball's least parting speed, in m/s, doubles from the first to the last with each slow contact.
# One brush is then all but exact, and pressing balls bounce 0.1 mm apart, 50 times a second.
FIRST_PARTING, LAST_PARTING = 1e-4, 0.02

# A ball lying on top of others has no energy of its own to be nudged with. It is given this much,
# in J/kg, which is the only energy that the engine ever adds.
PERCH_ENERGY = 0.5 * 0.003**2

LEAST_HOP = 0.15  # m/s; the cloth swallows a bounce that would rise about a millimetre or less
CUSHION_FADE_SPEED = 3.25  # m/s; a hit this hard suffers half of the cushion's fade


@compiled
def ball_friction(slip_speed: float) -> float:
    """Return the friction between two clean balls (TP A.14's fit to Marlow's measurements)."""
    return 0.009951 + 0.108 * math.exp(-1.088 * slip_speed)


@compiled
def cushion_restitution(closing: float, table: Table) -> float:
    """Return a cushion's bounce, fitted to Mathavan, Jackson and Parkin 2009, with a floor."""
    ratio = closing / CUSHION_FADE_SPEED
    hardness = ratio * ratio * ratio * ratio
    return table.cushion_restitution * (1.0 - table.cushion_fade * hardness / (1.0 + hardness))


@compiled
def friction_impulse(slip: Vector, limit: float, slip_per_impulse: float) -> Vector:
    """Return the impulse that opposes `slip`: enough to stop it, but at most `limit`."""
    slip_speed = norm(slip)
    if slip_speed <= limit * slip_per_impulse:
        return times(slip, -1.0 / slip_per_impulse)
    return times(slip, -limit / slip_speed)


@compiled
def collide_balls(first: Ball, second: Ball, table: Table) -> float:
    """Bounce two touching balls off each other, and return their closing speed."""
    radius = table.radius
    between = minus(position(second), position(first))
    normal = times(between, 1.0 / norm(between))
    back = times(normal, -1.0)
    energy = _energy(first, radius) + _energy(second, radius)

    closing = max(0.0, dot(minus(velocity(first), velocity(second)), normal))
    push = 0.5 * (1.0 + table.ball_restitution) * closing
    rubbing = minus(_surface(first, normal, radius), _surface(second, back, radius))
    slip = across(rubbing, normal)
    limit = table.ball_friction * ball_friction(norm(slip)) * push
    impulse = plus(times(back, push), friction_impulse(slip, limit, 2.0 * SLIP_PER_IMPULSE))
    _apply(first, impulse, normal, radius)
    _apply(second, times(impulse, -1.0), back, radius)

    if first.gait == FLYING or second.gait == FLYING:
        _swallow_small_hop(first)
        _swallow_small_hop(second)
    else:
        first.vz = second.vz = 0.0
    _part_balls(first, second, normal, energy, radius)
    return closing


@compiled
def collide_cushion(ball: Ball, normal: Vector, table: Table) -> float:
    """Bounce a ball off a cushion whose `normal` points at it, and return the closing speed."""
    radius = table.radius
    energy = _energy(ball, radius)
    closing = max(0.0, -dot(velocity(ball), normal))
    push = (1.0 + cushion_restitution(closing, table)) * closing
    set_velocity(ball, plus(velocity(ball), times(normal, push)))
    if ball.z > table.nose_rise:
        _rub_cushion(ball, times(normal, -1.0), push, table)
    else:
        _rub_under_nose(ball, normal, push, table)

    shortfall = _shortfall(ball, dot(velocity(ball), normal))
    if shortfall > 0.0:
        set_velocity(ball, plus(velocity(ball), times(normal, shortfall)))
        _slow(ball, _affordable(energy, _energy(ball, radius), ball.z > 0.0))
    return closing


@compiled
def bounce_on_slate(ball: Ball, restitution: float, table: Table) -> float:
    """Bounce a ball that is coming down on the cloth, and return how fast it came down."""
    closing = max(0.0, -ball.vz)
    push = (1.0 + restitution) * closing
    rub = friction_impulse(cloth_slip(ball, table.radius), table.slide * push, SLIP_PER_IMPULSE)
    _apply(ball, rub, times(UP, -1.0), table.radius)
    ball.z, ball.vz = 0.0, restitution * closing
    _swallow_small_hop(ball)
    return closing


@compiled
def _rub_under_nose(ball: Ball, normal: Vector, push: float, table: Table) -> None:
    """The nose meets the ball above its centre and holds it down: nothing vertical changes."""
    rise = (table.nose_rise - ball.z) / table.radius
    reach = math.sqrt(1.0 - rise * rise)
    climbing, ball.vz = ball.vz, 0.0
    _rub_cushion(ball, plus(times(normal, -reach), times(UP, rise)), push / reach, table)
    ball.vz = climbing


@compiled
def _rub_cushion(ball: Ball, towards: Vector, push: float, table: Table) -> None:
    slip = across(_surface(ball, towards, table.radius), towards)
    rub = friction_impulse(slip, table.cushion_friction * push, SLIP_PER_IMPULSE)
    _apply(ball, rub, towards, table.radius)


@compiled
def _surface(ball: Ball, towards: Vector, radius: float) -> Vector:
    """Return the velocity of the point of the ball's surface in the direction `towards`."""
    return plus(velocity(ball), times(cross(spin(ball), towards), radius))


@compiled
def _apply(ball: Ball, impulse: Vector, towards: Vector, radius: float) -> None:
    set_velocity(ball, plus(velocity(ball), impulse))
    set_spin(ball, plus(spin(ball), times(cross(towards, impulse), SPIN_PER_IMPULSE / radius)))


@compiled
def _swallow_small_hop(ball: Ball) -> None:
    if ball.z == 0.0 and abs(ball.vz) < LEAST_HOP:
        ball.vz = 0.0


@compiled
def _part_balls(first: Ball, second: Ball, normal: Vector, energy: float, radius: float) -> None:
    parting = dot(minus(velocity(second), velocity(first)), normal)
    shortfall = max(_shortfall(first, parting), _shortfall(second, parting))
    if shortfall <= 0.0:
        return
    first_way, second_way = _free_way(first, normal), _free_way(second, normal)
    nudge = shortfall / dot(plus(first_way, second_way), normal)
    set_velocity(first, minus(velocity(first), times(first_way, nudge)))
    set_velocity(second, plus(velocity(second), times(second_way, nudge)))
    nudged = _energy(first, radius) + _energy(second, radius)
    share = _affordable(energy, nudged, first.z > 0.0 or second.z > 0.0)
    _slow(first, share)
    _slow(second, share)


@compiled
def _shortfall(ball: Ball, parting: float) -> float:
    """Return by how much `parting` is too slow for this ball, and ask for more the next time."""
    least = ball.least_parting
    if parting < LAST_PARTING:
        ball.least_parting = min(2.0 * least, LAST_PARTING)
    return least - parting


@compiled
def _free_way(ball: Ball, direction: Vector) -> Vector:
    """Return the part of `direction` along which a nudge can move the ball."""
    return direction if ball.z > 0.0 else flat(direction)


@compiled
def _affordable(before: float, after: float, perched: bool) -> float:
    """Return the share of their speed that nudged balls keep, so that their energy is no higher."""
    budget = max(before, PERCH_ENERGY) if perched else before
    return math.sqrt(budget / after) if after > budget else 1.0


@compiled
def _slow(ball: Ball, share: float) -> None:
    set_velocity(ball, times(velocity(ball), share))
    set_spin(ball, times(spin(ball), share))


@compiled
def _energy(ball: Ball, radius: float) -> float:
    return kinetic_energy(velocity(ball), spin(ball), radius)
