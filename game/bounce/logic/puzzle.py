"""A bounce puzzle: a board with its pockets, and what a player may see after each guess."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from math import dist
from typing import Any

from game.bounce.logic.table import Box, Point, Table

GUESSES = 4


@dataclass(frozen=True)
class Puzzle:
    table: Table
    heading: Point
    route: list[Point]  # The entry, each bounce, and the contact at which the ball drops.
    pockets: dict[str, Point]

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Puzzle":
        table, (dx, dy) = stored["table"], stored["heading"]
        return cls(
            Table(table["width"], table["height"], Box(*table["block"])),
            (dx, dy),
            [(x, y) for x, y in stored["route"]],
            {letter: (x, y) for letter, (x, y) in sorted(stored["pockets"].items())},
        )

    def as_json(self) -> dict[str, Any]:
        """Everything, the answer included: for storage only."""
        return asdict(self)

    @property
    def answer(self) -> str:
        return min(self.pockets, key=lambda letter: dist(self.pockets[letter], self.route[-1]))

    def is_over(self, guesses: str) -> bool:
        return self.answer in guesses or len(guesses) >= GUESSES

    def seen_after(self, guesses: str) -> dict[str, Any]:
        """Return all that a player may see. The way to the pocket is kept back until the end."""
        entry, *bounces, drop = self.route
        is_over = self.is_over(guesses)
        return {
            "board": {
                "width": self.table.width,
                "height": self.table.height,
                "block": self.table.block._asdict(),
                "entry": entry,
                "heading": self.heading,
                "pockets": self.pockets,
            },
            "guesses": list(guesses),
            "guesses_left": 0 if is_over else GUESSES - len(guesses),
            "bounces": bounces if is_over else bounces[: len(guesses)],
            "answer": self.answer if is_over else None,
            "drop": drop if is_over else None,
        }
