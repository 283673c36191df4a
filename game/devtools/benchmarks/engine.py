"""Engine benchmark: single shots, batches, two threads, start-up, and pooltool for comparison."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np

import game
from game.devtools.benchmarks.scenes import MID_GAME, TABLE, breaks, mid_game_strokes
from game.physics import Layout, Stroke, simulate, simulate_batch

_BREAKS = 20
_BATCH = 2000
_THREAD_BATCHES = 24  # a much shorter run can end before the system gives each thread a core
_PEER_STROKES = 70  # the first of the batch; pooltool would take a minute over all of it
_PEER_ROUNDS = 3
_PEER_TIMEOUT = 900  # s


class PeerError(Exception):
    """pooltool could not be run."""


def time_shots(rounds: int) -> dict[str, float]:
    """Return CPU milliseconds a shot, and how many events the timed shots have."""
    racks, strokes = breaks(_BREAKS), mid_game_strokes(_BATCH)

    def play_breaks() -> list[Any]:
        return [simulate(TABLE, balls, stroke) for balls, stroke in racks]

    def each(work: Callable[[], object], shots: int) -> float:
        return _median(work, rounds, time.process_time) / shots * 1000

    return {
        "break_ms": each(play_breaks, _BREAKS),
        "break_with_json_ms": each(lambda: [shot.as_json() for shot in play_breaks()], _BREAKS),
        "break_events": statistics.mean(len(shot.events) for shot in play_breaks()),
        "mid_game_ms": each(lambda: [simulate(TABLE, MID_GAME, s) for s in strokes], _BATCH),
        "mid_game_batched_ms": each(lambda: simulate_batch(TABLE, MID_GAME, strokes), _BATCH),
        "mid_game_outcomes_ms": each(
            lambda: list(simulate_batch(TABLE, MID_GAME, strokes)), _BATCH
        ),
        "mid_game_events": len(simulate_batch(TABLE, MID_GAME, strokes).event_log) / _BATCH,
    }


def time_threads(rounds: int) -> dict[str, float]:
    """Return how many times faster two threads play the same batches than one, by the clock."""
    strokes = np.array([astuple(stroke) for stroke in mid_game_strokes(_BATCH)])

    def play(batches: int) -> None:
        for _ in range(batches):
            simulate_batch(TABLE, MID_GAME, strokes)

    with ThreadPoolExecutor(2) as pool:
        speedups = [
            _median(lambda: play(2 * _THREAD_BATCHES), 1, time.perf_counter)
            / _median(lambda: list(pool.map(play, [_THREAD_BATCHES] * 2)), 1, time.perf_counter)
            for _ in range(rounds)
        ]
    return {"two_threads_speedup": statistics.median(speedups)}


def time_start_up() -> dict[str, float]:
    """Return seconds from starting Python to a first shot, with an empty cache and then a full."""
    command = [sys.executable, "-c", "import game.physics; game.physics.warm_up()"]
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"NUMBA_CACHE_DIR": cache}

        def start() -> None:
            subprocess.run(command, env=environment, cwd=Path(game.__file__).parents[1], check=True)

        return {name: _median(start, 1, time.perf_counter) for name in ("cold_s", "warm_s")}


def time_pooltool(python: str) -> dict[str, Any]:
    """Return pooltool's CPU milliseconds on the same shots, given its Python interpreter."""
    mid_game = [(MID_GAME, stroke) for stroke in mid_game_strokes(_PEER_STROKES)]
    request = {
        "length": TABLE.length,
        "width": TABLE.width,
        "rounds": _PEER_ROUNDS,
        "scenes": {"break": _as_json(breaks(_BREAKS)), "mid_game": _as_json(mid_game)},
    }
    try:
        answer = subprocess.run(
            [python, "-I", str(Path(__file__).with_name("pooltool_peer.py"))],
            input=json.dumps(request),
            capture_output=True,
            text=True,
            timeout=_PEER_TIMEOUT,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PeerError(str(error)) from error
    try:
        peer = json.loads(answer.stdout.splitlines()[-1])
    except (IndexError, ValueError):
        raise PeerError(answer.stderr.strip().rpartition("\n")[2] or "it gave no answer") from None
    return {
        "pooltool_version": peer["version"],
        "pooltool_break_ms": peer["break"]["ms"],
        "pooltool_mid_game_ms": peer["mid_game"]["ms"],
        "pooltool_break_events": peer["break"]["events"],
        "pooltool_mid_game_events": peer["mid_game"]["events"],
    }


def _as_json(shots: Sequence[tuple[Layout, Stroke]]) -> list[dict[str, Any]]:
    return [{"balls": balls, "angle": s.angle, "speed": s.speed} for balls, s in shots]


def _median(work: Callable[[], object], rounds: int, clock: Callable[[], float]) -> float:
    times = []
    for _ in range(rounds):
        start = clock()
        work()
        times.append(clock() - start)
    return statistics.median(times)
