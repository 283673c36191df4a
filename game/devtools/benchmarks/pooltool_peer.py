"""Time pooltool on the shots given as JSON on standard input. Runs in pooltool's interpreter."""

import json
import math
import statistics
import sys
import time
from typing import Any

import pooltool  # type: ignore[import-not-found]


def build(table: Any, shot: dict[str, Any]) -> Any:
    """pooltool's table lies along y, so everything is turned a quarter turn."""
    balls = {
        name: pooltool.Ball.create(name, xy=(table.w - y, x))
        for name, (x, y) in shot["balls"].items()
    }
    angle, speed = shot["angle"], shot["speed"]
    balls["cue"].state.rvw[1] = (-speed * math.sin(angle), speed * math.cos(angle), 0)
    balls["cue"].state.s = pooltool.constants.sliding
    return pooltool.System(cue=pooltool.Cue(cue_ball_id="cue", V0=0), table=table, balls=balls)


def measure(table: Any, shots: list[dict[str, Any]], rounds: int) -> dict[str, float]:
    """Only the simulation is timed, after a round that lets pooltool compile."""
    means = []
    for _ in range(rounds + 1):
        systems = [build(table, shot) for shot in shots]
        start = time.process_time()
        for system in systems:
            pooltool.simulate(system, inplace=True)
        means.append((time.process_time() - start) / len(shots))
    events = statistics.mean(len(system.events) for system in systems)
    return {"ms": statistics.median(means[1:]) * 1000, "events": events}


def main() -> None:
    request = json.load(sys.stdin)
    specs = pooltool.objects.PocketTableSpecs(l=request["length"], w=request["width"])
    table = pooltool.Table.from_table_specs(specs)
    timings = {
        name: measure(table, shots, request["rounds"]) for name, shots in request["scenes"].items()
    }
    print(json.dumps({"version": pooltool.__version__, **timings}))


if __name__ == "__main__":
    main()
