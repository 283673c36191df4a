"""Comparing the engine with each published value, within the range that counts as agreement."""

from collections.abc import Iterator
from typing import NamedTuple

from game.devtools.validation import experiments, published
from game.physics.coefficients import POOL
from game.physics.kernel.structs import GRAVITY

FIRM_STROKE = 5.5  # m/s; the WPA names no speed, and this is about half of a professional's break


class Comparison(NamedTuple):
    check: str
    source: str
    published: str
    engine: str
    error: str
    allowed: str
    agrees: bool


def closed_forms() -> Iterator[Comparison]:
    speed, distance = experiments.stun_to_roll(2)
    slid = 12 * 2**2 / (49 * POOL.slide * GRAVITY)
    yield _near("Stun at 2 m/s rolls at 5v/7", "TP 4.1", 2 * 5 / 7, speed, 1e-9, " m/s", 9)
    yield _near("Stun at 2 m/s slides for 12v²/(49μg)", "TP 4.1", slid, distance, 1e-9, " m", 9)
    check = "Rolling half-ball hit, elastic and frictionless"
    deflection = experiments.half_ball_deflection()
    yield _near(check, "TP 3.3", published.HALF_BALL_DEFLECTION, deflection, 0.05, "°", 2)
    for ratio, angle in published.SQUIRT.items():
        check = f"Squirt at half a radius of side, mass ratio {ratio}"
        yield _near(check, "TP A.31", angle, experiments.squirt(0.5, ratio), 0.05, "°", 3)


def friction_and_throw() -> Iterator[Comparison]:
    for slip in (0.25, 1, 3):
        wanted, found = published.ball_friction(slip), experiments.ball_friction(slip)
        yield _near(f"Ball friction at a slip of {slip} m/s", "TP A.14", wanted, found, 1e-6, "", 6)
    for speed, throws in published.THROW.items():
        for cut, wanted in zip(published.THROW_CUTS, throws, strict=True):
            check = f"Stun throw at {speed} m/s, {cut}° cut"
            yield _near(check, "TP A.14", wanted, experiments.throw(speed, cut), 0.15, "°", 2)


def cushions_and_cloth() -> Iterator[Comparison]:
    source = published.MATHAVAN_2009
    for speed in (0.5, 1, 1.5, 2, 2.5, 3):
        wanted, found = published.rebound_speed(speed), experiments.rebound_speed(speed)
        yield _near_share(f"Snooker rebound from {speed} m/s", source, wanted, found, 0.05)
    sliding, rolling = experiments.cloth_decelerations()
    check = "Snooker rolling deceleration"
    yield _between(check, source, published.ROLLING_DECELERATION, rolling, " m/s²")
    check = "Snooker sliding friction"
    yield _between(check, source, published.SLIDING_FRICTION, sliding / GRAVITY, "")
    least, lengths = published.FIRM_STROKE_LENGTHS, experiments.table_lengths(FIRM_STROKE)
    check = f"Lengths of a 9 ft table that a firm stroke ({FIRM_STROKE} m/s) travels"
    yield Comparison(check, "WPA", f"{least} or more", f"{lengths:.2f}", "", "", lengths >= least)
    speed = published.PROFESSIONAL_BREAK
    check = "A professional's break can be played"
    yield _near(check, "Onoda", speed, experiments.opening_speed(speed), 0.05, " m/s", 1)


def measured_collisions() -> Iterator[Comparison]:
    source = published.MATHAVAN_2014
    for real in published.COLLISIONS:
        ours = experiments.collision(real.speed, real.cut)
        shot = f"{real.speed} m/s, {real.cut}° cut"
        yield _near_share(f"{shot}: cue ball", source, real.cue_speed, ours.cue_speed, 0.08)
        yield _near_share(
            f"{shot}: object ball", source, real.object_speed, ours.object_speed, 0.08
        )
        yield _near(f"{shot}: cue ball's angle", source, real.cue_angle, ours.cue_angle, 3, "°", 2)


def _near(
    check: str, source: str, wanted: float, found: float, allowed: float, unit: str, places: int
) -> Comparison:
    error = round(found - wanted, places) + 0.0
    return Comparison(
        check,
        source,
        published=f"{wanted:.{places}f}{unit}",
        engine=f"{found:.{places}f}{unit}",
        error=f"{error:+.{places}f}{unit}" if error else "0",
        allowed=f"{allowed:g}{unit}",
        agrees=abs(found - wanted) <= allowed,
    )


def _near_share(check: str, source: str, wanted: float, found: float, allowed: float) -> Comparison:
    error = found / wanted - 1
    speeds = f"{wanted:.3f} m/s", f"{found:.3f} m/s"
    return Comparison(
        check, source, *speeds, f"{error:+.1%}", f"{allowed:.0%}", abs(error) <= allowed
    )


def _between(
    check: str, source: str, limits: tuple[float, float], found: float, unit: str
) -> Comparison:
    low, high = limits
    return Comparison(
        check, source, f"{low}–{high}{unit}", f"{found:.3f}{unit}", "", "", low <= found <= high
    )
