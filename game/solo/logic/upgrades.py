"""The upgrades that a roguelike run offers after each table."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from game.rules.goal import Offer

WIDE, STROKES, LIFE, JUMPS = "wide_jaws", "spare_strokes", "spare_life", "springboard"
SHIELD, MULLIGAN = "safety_net", "mulligan"

WIDER_BY = 0.15  # Of a standard pocket, each time.
MORE_STROKES = 2
MORE_JUMPS = 2
ON_OFFER = 3


@dataclass(frozen=True)
class Upgrade:
    title: str
    text: str
    most: int | None = None  # Times in a run. Three have no limit, so three are always on offer.


UPGRADES: Mapping[str, Upgrade] = {
    WIDE: Upgrade("Wide jaws", f"Every pocket is {WIDER_BY:.0%} wider. Up to three times.", 3),
    STROKES: Upgrade("Spare strokes", f"{MORE_STROKES} more strokes on every table."),
    LIFE: Upgrade("Spare life", "One more life."),
    JUMPS: Upgrade("Springboard", f"{MORE_JUMPS} jumps over a ball on every table."),
    SHIELD: Upgrade("Safety net", "The first scratch on each table costs no extra stroke.", 1),
    MULLIGAN: Upgrade("Mulligan", "The first miss on each table costs no stroke.", 1),
}


def draw(taken: tuple[str, ...], chance: Random) -> tuple[str, ...]:
    left = [name for name, upgrade in UPGRADES.items() if taken.count(name) != upgrade.most]
    return tuple(chance.sample(left, ON_OFFER))


def offer(name: str) -> Offer:
    return Offer(name, UPGRADES[name].title, UPGRADES[name].text)


def titles(taken: tuple[str, ...]) -> list[str]:
    """Return each upgrade's title once, as "Wide jaws ×2" if it was taken twice."""
    counts = {name: taken.count(name) for name in taken}
    return [UPGRADES[name].title + (f" ×{n}" if n > 1 else "") for name, n in counts.items()]
