"""Page benchmark: what pages cost as a site grows tenfold, and what a match costs on disk."""

import tempfile
from pathlib import Path

from game.devtools.benchmarks.tables.scratch import Scratch

GROWTH = 10


def measure(players: int, rooms: int, rounds: int, racks: int, url: str) -> dict[str, float]:
    """Each step is a process of its own, so that no page is timed on the heap that filled it."""
    with tempfile.TemporaryDirectory(prefix="poolsite-bench-") as folder:
        scratch = Scratch(Path(folder), url, "")
        # This comes first, since it refuses a database that holds anything.
        on_disk: dict[str, float] = scratch.run(f"{__package__}.disk", racks)
        costs = []
        for size in (players, GROWTH * players):
            scratch.run(f"{__package__}.crowded_site", size, rooms)
            costs.append(scratch.run(f"{__package__}.page_times", rounds))
    small, large = costs
    figures: dict[str, float] = {"small": players, "large": GROWTH * players, "rooms": rooms}
    for page in small:
        for name in small[page]:
            figures[f"{page}_{name}_small"] = small[page][name]
            figures[f"{page}_{name}_large"] = large[page][name]
        for clock in ("cpu", "wall"):
            before, after = small[page][f"{clock}_ms"], large[page][f"{clock}_ms"]
            figures[f"{page}_{clock}_growth"] = after / before
    return figures | on_disk
