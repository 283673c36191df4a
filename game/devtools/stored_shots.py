"""Checking each stored exercise by playing its solution through the table's state machine."""

from game.rules.goal import PLAYED_OUT
from game.solo.logic.shots import catalogue
from game.solo.logic.shots.controls import DEGREE
from game.solo.logic.shots.daily_schedule import SPARE, WEEKS
from game.solo.logic.shots.exercise import Exercise
from game.solo.logic.shots.tricks import MUST_FAIL_AT
from game.solo.logic.tables import PLAYER, seated
from game.table import machine
from game.table.commands import Shoot
from game.table.state import TableState

# By kind: turns of the aim at which the stroke must still work, and at which it must not.
_MUST_WORK = {"daily": (0, -SPARE // 2, SPARE // 2)}
_MUST_FAIL = {"trick": (-MUST_FAIL_AT, MUST_FAIL_AT)}


def everything() -> dict[str, tuple[Exercise, ...]]:
    return {
        "tutorial": catalogue.tutorial(),
        "drills": catalogue.drills(),
        "tricks": catalogue.tricks(),
        "dailies": tuple(catalogue.daily(day) for day in range(1, 7 * WEEKS + 1)),
    }


def fault(exercise: Exercise) -> str | None:
    """Say how an exercise's stored solution fails its checks, or return None if it passes."""
    table = seated(exercise)
    for turn in _MUST_WORK.get(exercise.kind, (0,)):
        if miss := _miss(table, exercise, turn):
            return f"Its stroke fails{_off_by(turn)}. {miss}"
    for turn in _MUST_FAIL.get(exercise.kind, ()):
        if not _miss(table, exercise, turn):
            return f"Its stroke still works{_off_by(turn)}."
    return None


def _miss(table: TableState, exercise: Exercise, turn: int) -> str | None:
    stroke = exercise.cueing.turned(turn).stroke
    match = machine.step(table, Shoot(PLAYER.id, stroke), 0).state.match
    assert match is not None
    assert match.verdict is not None
    return None if match.rack.winner == PLAYED_OUT else match.verdict.explanation


def _off_by(turn: int) -> str:
    return f" when aimed {turn / DEGREE:+g}° off" if turn else ""
