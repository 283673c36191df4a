"""Progress on an unsolved one-stroke goal, as it is synced between a device and the server.

A miss puts the balls back, so its rack follows from the goal, the misses and the hint.
"""

from dataclasses import dataclass, replace
from typing import Self

from game.physics import table_geometry
from game.rules.goal import Goal, progress_of, progressed
from game.rules.rack import Rack


@dataclass(frozen=True)
class Unfinished:
    misses: int = 0  # Since the last solve.
    hinted: bool = False  # Whether the next solve counts as one with Show me.

    @classmethod
    def of(cls, rack: Rack | None) -> Self:
        return cls(rack.shots, progress_of(rack).hinted) if rack else cls()

    def merged(self, other: Self) -> Self:
        """Combine two reports. This is idempotent, so a report may be sent again."""
        return type(self)(max(self.misses, other.misses), self.hinted or other.hinted)

    def rack(self, goal: Goal) -> Rack | None:
        """Return the rack to go on from, or None if nothing has been tried."""
        if not (self.misses or self.hinted):
            return None
        opening = goal.rack_up(table_geometry(goal.size), "0", 0)
        return progressed(replace(opening, shots=self.misses), hinted=self.hinted)
