"""Checking a player's puzzle, and opening its link. Nothing is stored: the link is the puzzle."""

from dataclasses import asdict
from typing import Any

from django.urls import reverse
from rest_framework import serializers

from game.services import back_room, fields, link_pace, pace, waiting
from game.services.back_room import Lane
from game.services.fields import Fields, Layout, WholeNumber, Word
from game.solo.shots import links, puzzles
from game.solo.shots.exercise import Exercise
from game.table.refusals import Code, Refusal

CHECK_SECONDS, CHECKS_AT_ONCE = 2, 15
# For the whole site. Proving a link takes one stroke, and measuring its window up to a thousand.
WINDOWS_PER_SECOND, WINDOWS_AT_ONCE = 1, 20


class Draft(serializers.Serializer[Any]):
    balls = Layout(
        help_text=f"`cue`, and up to {puzzles.MAX_BALLS} of `1` to `15`, on the 7 ft table."
    )
    target = Word(help_text="The ball to pot.")
    pocket = WholeNumber(
        default=None, allow_null=True, min_value=0, max_value=5, help_text="Null for any."
    )


def check(player_id: int, sent: Fields) -> Fields:
    puzzle = puzzles.Puzzle.checked(**fields.read(Draft, sent))
    _charge(player_id)
    solution = waiting.for_answer(back_room.think(Lane.PUZZLE, player_id, puzzles.solve, puzzle))
    if solution is None:
        return {"solved": False, **dict.fromkeys(("window_degrees", "stroke", "token", "url"))}
    token = links.Link(puzzle, solution.cueing).token
    return {
        "solved": True,
        "window_degrees": solution.window,
        "stroke": asdict(solution.cueing.stroke),
        "token": token,
        "url": reverse("puzzle", args=[token]),
    }


def opened(token: str, address: str) -> Exercise:
    """Return a link's puzzle, proved again, or raise a Refusal. A busy site omits the window."""
    link_pace.charge_look(address)
    exercise = links.open_link(token)
    has_time = pace.allows("puzzle windows", WINDOWS_PER_SECOND, WINDOWS_AT_ONCE)
    return links.measured(token) if has_time else exercise


def _charge(player_id: int) -> None:
    if not pace.allows(f"checks {player_id}", 1 / CHECK_SECONDS, CHECKS_AT_ONCE):
        detail = f"The limit is one check every {CHECK_SECONDS} seconds. Try again shortly."
        raise Refusal(Code.RATE_LIMITED, detail, wait=CHECK_SECONDS)
