"""The event log: recording a shot's events, and each ball's path if that is wanted."""

from game.physics.kernel.compiler import compiled
from game.physics.kernel.structs import Ball, Log


@compiled
def log_event(
    log: Log, t: float, event: int, ball: int, other: int, pocket: int, rail: int, speed: float
) -> None:
    if log.tally.end_event < len(log.events):
        row = log.events[log.tally.end_event]
        row.t, row.event, row.ball, row.other = t, event, ball, other
        row.pocket, row.rail = pocket, rail
        # Only sound needs the speed, so it is stored to the nearest mm/s.
        row.speed = int(speed * 1000.0 + 0.5) / 1000.0
    log.tally.end_event += 1


@compiled
def log_place(log: Log, ball: Ball) -> None:
    """Add to the event just logged how far along the table its ball was."""
    if log.tally.end_event <= len(log.events):
        log.events[log.tally.end_event - 1].x = ball.x


@compiled
def log_segment(log: Log, index: int, ball: Ball) -> None:
    """Add the ball's new segment to its path, in place of one that began at the same instant."""
    if ball.segment_t != ball.t:
        ball.segment, ball.segment_t = log.tally.segments, ball.t
        log.tally.segments += 1
    if ball.segment < len(log.segments):
        row = log.segments[ball.segment]
        row.ball, row.t = index, ball.t
        row.x, row.y, row.z = ball.x, ball.y, ball.z
        row.vx, row.vy, row.vz = ball.vx, ball.vy, ball.vz
        row.ax, row.ay, row.az = ball.ax, ball.ay, ball.az
        row.wx, row.wy, row.wz = ball.wx, ball.wy, ball.wz
        row.alx, row.aly, row.alz = ball.alx, ball.aly, ball.alz
