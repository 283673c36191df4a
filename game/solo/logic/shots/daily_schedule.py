"""The daily shot: its grades through the week, and the themes of each grade."""

from typing import NamedTuple

from game.rules.goal import Ring
from game.solo.logic.shots.conditions import AnyCondition, Banks, HitsFirst, Kicks, Pots, StopsIn
from game.solo.logic.shots.controls import DEGREE
from game.table.days import FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY

SPARE = DEGREE  # Of aim, at the least.
WEEKS = 53  # Each grade has enough tables for so many.
TARGET, OTHER = "9", "1"


class Grade(NamedTuple):
    level: int
    name: str
    weekdays: tuple[int, ...]
    windows: tuple[float, float]  # The narrowest and the widest, in degrees.


EASY = Grade(1, "Easy", (MONDAY, TUESDAY), (3.0, 8.0))
MEDIUM = Grade(2, "Medium", (WEDNESDAY, THURSDAY), (1.7, 2.9))
HARD = Grade(3, "Hard", (FRIDAY, SATURDAY, SUNDAY), (1.1, 1.6))
GRADES = (EASY, MEDIUM, HARD)


class Theme(NamedTuple):
    grade: Grade
    task: str
    tip: str
    before: tuple[AnyCondition, ...] = ()  # What is asked besides the pot, before it and after it.
    after: tuple[AnyCondition, ...] = ()

    def conditions(self, pocket: int | None, ring: Ring | None) -> tuple[AnyCondition, ...]:
        return (*self.before, Pots(TARGET, pocket), *self.after, *([StopsIn(ring)] if ring else []))


_POT = f"the {TARGET} in the marked pocket"
_POSITION = f"Pot {_POT}, and stop the cue ball in the ring."
_BY_THE_OTHER = f"Hit the {OTHER} first, and pot {_POT}."

THEMES = {
    "pot": Theme(EASY, f"Pot {_POT}.", "Hit the side of the ball that faces away from the pocket."),
    "stop": Theme(EASY, _POSITION, "A full hit just below centre leaves the cue ball there."),
    "cut": Theme(MEDIUM, f"Pot {_POT}.", "A thin cut needs more pace than it seems to."),
    "combination": Theme(
        MEDIUM,
        _BY_THE_OTHER,
        f"Find the spot on the {TARGET} that pots it, and send the {OTHER} there.",
        (HitsFirst(OTHER),),
    ),
    "position": Theme(
        MEDIUM, _POSITION, "Follow bends the cue ball's path forward, and draw bends it back."
    ),
    "bank": Theme(
        HARD,
        f"Bank the {TARGET} off a cushion into the marked pocket.",
        "Aim it at the pocket's mirror image. Pace makes the rebound steeper.",
        (Banks(TARGET),),
    ),
    "kick": Theme(
        HARD,
        f"Send the cue ball off a cushion first, and pot {_POT}.",
        "Aim at the ball's mirror image beyond the cushion.",
        (Kicks(),),
    ),
    "carom": Theme(
        HARD,
        _BY_THE_OTHER,
        f"Glance off the {OTHER}. A sliding cue ball leaves it at a right angle to its path.",
        (HitsFirst(OTHER),),
    ),
    "route": Theme(HARD, _POSITION, "Let a cushion bring the cue ball round to the ring."),
    "double": Theme(
        HARD,
        f"Pot {_POT}, and the {OTHER} anywhere, with one stroke.",
        f"Pot the {TARGET} first, and let the cue ball run on to the {OTHER}.",
        after=(Pots(OTHER),),
    ),
}
