"""One load test: seed a throwaway site, play on it, then time the baseline on the same data."""

import asyncio
import gc
import resource
import signal
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.devtools.benchmarks.tables.clients import (
    AIM_GAP,
    AIMS,
    PERIOD,
    TableClient,
    Tally,
    open_socket,
    sleep_until,
)
from game.devtools.benchmarks.tables.scratch import Scratch, ScratchError, Server

_HERE = __name__.rpartition(".")[0]
_SERVE = ("-c", "from poolsite.console import main; main()", "serve")
_SERVE_BASELINE = ("-m", "daphne", "--bind", "127.0.0.1", f"{_HERE}.baseline:application")
_ARRIVING_AT_ONCE = 8
_QUIET = 4.0  # Seconds, two heartbeats: what the sockets cost with nobody shooting.
_LEAD_IN = 0.3  # Seconds for every client to get ready.
_STRAGGLERS = 10.0  # Seconds after which a shot that has not arrived is lost.
_BASELINE_SECONDS, _BASELINE_TABLES, _BASELINE_RATE = 4.0, 20, 100.0


@dataclass(frozen=True)
class Load:
    tables: int
    seconds: int
    processes: int = 1
    computers: int = 0
    aim: bool = False
    database_url: str = ""
    redis_url: str = ""


def measure(load: Load) -> dict[str, Any]:
    _allow_files(4 * (load.tables + load.computers) + 200)
    with _interruptible(), tempfile.TemporaryDirectory(prefix="poolsite-bench-") as folder:
        scratch = Scratch(Path(folder), load.database_url, load.redis_url)
        seeded = scratch.run(f"{_HERE}.seeding", load.tables, load.computers)
        with ExitStack() as stack:
            servers = [stack.enter_context(scratch.server(*_SERVE)) for _ in range(load.processes)]
            # A pause in the load would be charged to the server.
            gc.disable()
            stack.callback(gc.enable)
            figures = asyncio.run(_play(load, servers, seeded))
        with scratch.server(*_SERVE_BASELINE) as baseline:
            table_ids = [table_id for table_id, _ in seeded["tables"][:_BASELINE_TABLES]]
            figures["bare_cpu_ms"] = asyncio.run(_time_baseline(baseline, table_ids, load.seconds))
    figures["cpu_against_bare"] = figures["shot_cpu_ms"] / figures["bare_cpu_ms"]
    return figures


async def _play(load: Load, servers: Sequence[Server], seeded: dict[str, Any]) -> dict[str, Any]:
    tally, door = Tally(), asyncio.Semaphore(_ARRIVING_AT_ONCE)

    async def seated(table_id: int, tokens: list[str], tally: Tally) -> TableClient:
        client = TableClient(table_id, tally)
        # With several servers, a table's two players are on different ones.
        ports = (servers[(table_id + seat) % len(servers)].port for seat in range(len(tokens)))
        async with door:
            await client.arrive(list(zip(ports, tokens, strict=True)))
        return client

    def cpu() -> float:
        return sum(server.cpu_seconds for server in servers)

    opened = time.monotonic()
    timed = await asyncio.gather(*(seated(pk, keys, tally) for pk, keys in seeded["tables"]))
    solo = await asyncio.gather(
        *(seated(pk, keys, Tally()) for pk, keys in seeded["against_computer"])
    )
    seating = time.monotonic() - opened
    before_quiet = cpu()
    await asyncio.sleep(_QUIET)
    before_play, began = cpu(), time.monotonic()
    start = began + (AIMS * AIM_GAP if load.aim else 0) + _LEAD_IN
    stagger = min(PERIOD, load.seconds)
    await asyncio.gather(
        sleep_until(start + load.seconds),
        *(
            client.play(start + stagger * index / len(group), start + load.seconds, load.aim)
            for group in (timed, solo)
            for index, client in enumerate(group)
        ),
    )
    while (
        any(p.is_waiting for p in timed) and time.monotonic() < start + load.seconds + _STRAGGLERS
    ):
        await asyncio.sleep(0.05)
    spent, took = cpu() - before_play, time.monotonic() - began
    quiet = (before_play - before_quiet) / _QUIET
    waits = sorted(tally.waits)
    if not waits:
        raise ScratchError("No shot arrived.")
    return {
        "tables": load.tables,
        "shots": len(waits),
        "lost": tally.scheduled - len(waits),
        "racks": tally.racks,
        "p50_ms": 1000 * waits[len(waits) // 2],
        "p99_ms": 1000 * waits[int(0.99 * len(waits))],
        "max_ms": 1000 * waits[-1],
        "rss_mb": sum(server.peak_rss_mb for server in servers),
        "cpu_share": spent / took,
        "quiet_cpu_share": quiet,
        "shot_cpu_ms": 1000 * max(0.0, spent - quiet * took) / len(waits),
        "seating_s": seating,
        "load_late_ms": 1000 * tally.worst_lateness,
        **({"aims_relayed": tally.aims_heard / max(1, tally.aims_made)} if load.aim else {}),
    }


async def _time_baseline(server: Server, table_ids: list[int], seconds: int) -> float:
    """Return the milliseconds of CPU that the baseline takes for a message."""
    pairs = [[await open_socket(server.port, table, "") for _ in range(2)] for table in table_ids]
    count = round(min(_BASELINE_SECONDS, seconds) * _BASELINE_RATE)

    async def exchange(number: int) -> None:
        pair = pairs[number % len(pairs)]
        await pair[0].send("{}")
        for socket in pair:
            await socket.recv()

    await exchange(0)
    before, start = server.cpu_seconds, time.monotonic()
    for number in range(count):
        await sleep_until(start + number / _BASELINE_RATE)
        await exchange(number)
    return 1000 * (server.cpu_seconds - before) / count


@contextmanager
def _interruptible() -> Iterator[None]:
    """Make sure that a signal to stop also shuts down the throwaway servers."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _allow_files(count: int) -> None:
    if sys.platform != "linux":
        raise ScratchError("This benchmark reads /proc, so it needs Linux.")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY and hard < count:
        raise ScratchError(f"It needs {count:,} open files, and `ulimit -Hn` allows {hard:,}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))
