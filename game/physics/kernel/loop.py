"""Playing shots: jump to the next event, resolve it, and plan again for the balls it changed."""

import math

from game.physics.kernel.compiler import compiled
from game.physics.kernel.contacts import distance_along, reach_of
from game.physics.kernel.impacts import (
    bounce_on_slate,
    collide_balls,
    collide_cushion,
)
from game.physics.kernel.journal import note_event, note_segment
from game.physics.kernel.motion import (
    advance,
    choose_gait,
    end_gait,
    halt,
    position,
    set_spin,
    set_velocity,
    velocity,
)
from game.physics.kernel.records import (
    BALL,
    CUE_BALL,
    CUSHION,
    FLYING,
    GAIT,
    GONE,
    JUMP_OVER,
    NEVER,
    NONE,
    OFF_TABLE,
    POCKET,
    RESTING,
    SLATE,
    Ball,
    Barrier,
    Happening,
    Log,
    Meeting,
    Opening,
    Place,
    Rows,
    Scene,
    Segment,
    Table,
    Tally,
)
from game.physics.kernel.schedule import (
    next_event,
    pair_index,
    plan_ball,
    plan_meeting,
    plan_meetings,
)
from game.physics.kernel.strike import room_to_rise, strike
from game.physics.kernel.vectors import norm


def play_shots(
    tables: Rows[Table],
    barriers: Rows[Barrier],
    balls: Rows[Ball],
    meetings: Rows[Meeting],
    layout: Rows[Place],
    openings: Rows[Opening],
    tallies: Rows[Tally],
    finals: Rows[Place],
    events: Rows[Happening],
    segments: Rows[Segment],
) -> None:
    """Play each opening from the same layout, on the one table in `tables`.

    `balls` and `meetings` are scratch space. The results go in the last four arguments.
    """
    scene = Scene(tables[0], barriers, balls, meetings)
    logged = 0
    for shot in range(len(openings)):
        tally = tallies[shot]
        tally.first_event = tally.end_event = logged
        tally.segments = tally.capped = 0
        log = Log(tally, events, segments)
        _set_up(scene, layout, log)
        _open(balls[CUE_BALL], openings[shot], scene.table)
        tally.duration = _play(scene, log)
        logged = tally.end_event
        for index in range(len(balls)):
            ball, final = balls[index], finals[shot * len(balls) + index]
            final.x, final.y = (math.nan, math.nan) if ball.gait == GONE else (ball.x, ball.y)


@compiled
def _set_up(scene: Scene, layout: Rows[Place], log: Log) -> None:
    for index in range(len(layout)):
        ball = scene.balls[index]
        ball.t = ball.z = 0.0
        ball.x = ball.min_x = ball.max_x = layout[index].x
        ball.y = ball.min_y = ball.max_y = layout[index].y
        halt(ball)
        ball.gait, ball.due, ball.segment_t = RESTING, NEVER, NEVER
        ball.chatter = ball.jumped = 0
        note_segment(log, index, ball)
        for other in range(index):
            meeting = scene.meetings[pair_index(other, index)]
            meeting.t, meeting.first, meeting.second = NEVER, other, index


@compiled
def _open(cue_ball: Ball, opening: Opening, table: Table) -> None:
    if opening.speed == 0.0:
        set_velocity(cue_ball, (opening.vx, opening.vy, 0.0))
        set_spin(cue_ball, (opening.wx, opening.wy, opening.wz))
        return
    moving, turning = strike(opening, table)
    set_velocity(cue_ball, moving)
    set_spin(cue_ball, turning)
    bounce_on_slate(cue_ball, table.slate_restitution * room_to_rise(opening.elevation), table)


@compiled
def _play(scene: Scene, log: Log) -> float:
    """Play until every ball rests, and return when that is."""
    now, first, second = 0.0, CUE_BALL, NONE
    for _ in range(scene.table.event_cap):
        _replan(scene, log, first, second, now)
        due, ball, meeting = next_event(scene)
        if due == NEVER:
            return now
        now = max(now, due)
        if ball != NONE:
            _resolve_alone(scene, log, ball, now)
            first, second = ball, NONE
        else:
            first, second = _resolve_meeting(scene, log, scene.meetings[meeting], now)
    _stop_everything(scene, log, now)
    return now


@compiled
def _replan(scene: Scene, log: Log, first: int, second: int, now: float) -> None:
    """Start new segments for the balls that an event changed; either may be NONE."""
    for index in (first, second):
        if index != NONE:
            ball = scene.balls[index]
            lasts = NEVER if ball.gait == GONE else choose_gait(ball, scene.table)
            plan_ball(ball, lasts, scene.barriers, scene.table)
            note_segment(log, index, ball)
    for index in (first, second):
        if index != NONE:
            plan_meetings(scene, index, first, now)


@compiled
def _resolve_alone(scene: Scene, log: Log, index: int, now: float) -> None:
    ball, table = scene.balls[index], scene.table
    advance(ball, now)
    event, pocket, rail = ball.due_event, NONE, NONE
    if event == GAIT:
        end_gait(ball, table.radius)
        return
    if event == SLATE:
        speed = bounce_on_slate(ball, table.slate_restitution, table)
        ball.jumped = 0
    elif event == CUSHION:
        barrier = scene.barriers[ball.due_barrier]
        pocket, rail = _part_hit(barrier, ball)
        speed = collide_cushion(ball, reach_of(barrier, position(ball))[1], table)
    else:
        if event == POCKET:
            pocket = scene.barriers[ball.due_barrier].start_pocket
        speed = norm(velocity(ball))
        halt(ball)
        ball.gait = GONE
    note_event(log, now, event, index, NONE, pocket, rail, speed)


@compiled
def _part_hit(barrier: Barrier, ball: Ball) -> tuple[int, int]:
    """Return the pocket whose jaw the ball is touching, or else the rail whose nose it is."""
    along = distance_along(barrier, position(ball))
    if barrier.rail == NONE or along < 0.0:
        return barrier.start_pocket, NONE
    if along > barrier.length:
        return barrier.end_pocket, NONE
    return NONE, barrier.rail


@compiled
def _resolve_meeting(scene: Scene, log: Log, meeting: Meeting, now: float) -> tuple[int, int]:
    """Return the balls whose motion the meeting changed."""
    first, second = scene.balls[meeting.first], scene.balls[meeting.second]
    if meeting.event == JUMP_OVER:
        first.jumped |= 1 << meeting.second
        note_event(log, now, JUMP_OVER, meeting.first, meeting.second, NONE, NONE, 0.0)
        plan_meeting(meeting, first, second, now, scene.table.radius)
        return NONE, NONE
    advance(first, now)
    advance(second, now)
    speed = collide_balls(first, second, scene.table)
    note_event(log, now, BALL, meeting.first, meeting.second, NONE, NONE, speed)
    return meeting.first, meeting.second


@compiled
def _stop_everything(scene: Scene, log: Log, now: float) -> None:
    """The last resort, which leaves a legal layout: a ball in the air counts as off the table."""
    log.tally.capped = 1
    for index in range(len(scene.balls)):
        ball = scene.balls[index]
        if ball.gait != GONE:
            advance(ball, now)
            halt(ball)
            note_segment(log, index, ball)
        if ball.gait == FLYING:
            ball.gait = GONE
            note_event(log, now, OFF_TABLE, index, NONE, NONE, NONE, 0.0)
