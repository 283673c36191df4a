"""The `poolsite` console script."""

import io
import os
import signal
import sys
from importlib import metadata


def main() -> None:
    """Run the management command named on the command line."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "poolsite.settings")
    # Names are printed whole in every locale, an ASCII one included.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Django would print its own.
    if "--version" in sys.argv[1:] or sys.argv[1:] == ["version"]:
        print(metadata.version("poolsite"))
        return
    try:
        from django.core.management import execute_from_command_line

        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
