"""Shots in, results out, one JSON object a line."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.management.compiling import ready_engine
from game.physics import PhysicsError, simulate
from game.physics.drawing import draw_shot
from game.physics.lines import MAX_LINE_BYTES, read_setup


class Command(BaseCommand):
    help = "Play the shots on standard input, one JSON object a line. See docs/physics.md."
    requires_system_checks = []
    stealth_options = ("stdin",)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--brief", action="store_true", help="print only final and duration")
        parser.add_argument(
            "--svg", type=Path, metavar="FILE", help="draw the last shot that could be played"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        ready_engine(self.stderr)
        last = None
        for line in _lines(options.get("stdin") or sys.stdin.buffer):
            try:
                setup = read_setup(line)
                shot = simulate(*setup)
            except PhysicsError as error:
                self._answer({"error": error.detail, "code": error.code})
                continue
            last = setup.geometry, shot, setup.features
            if options["brief"]:
                self._answer({"final": shot.final, "duration": shot.duration})
            else:
                self._answer(shot.as_json(exact=True))
        if options["svg"]:
            if last is None:
                raise CommandError("There is nothing to draw: no shot was played.")
            try:
                options["svg"].write_text(draw_shot(*last), encoding="utf-8")
            except OSError as error:
                raise CommandError(f"Cannot write {options['svg']}: {error.strerror}.") from error

    def _answer(self, result: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(result, separators=(",", ":")))
        # A program that feeds shots through a pipe waits for each answer.
        self.stdout.flush()


def _lines(source: IO[bytes]) -> Iterator[bytes]:
    """Yield each line that is not blank. Of one that is too long, keep only enough to refuse it."""
    while line := source.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MAX_LINE_BYTES)
        if line.strip() or len(line) > MAX_LINE_BYTES:
            yield line
