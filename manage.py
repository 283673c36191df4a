#!/usr/bin/env python3
"""Run a Poolsite command from a checkout. Installed, the same program is `poolsite`."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from poolsite.console import main

if __name__ == "__main__":
    venv = Path(__file__).resolve().parent / ".venv"
    if find_spec("daphne") is None:
        if not venv.is_dir() or Path(sys.prefix).resolve() == venv.resolve():
            sys.exit("Poolsite is not installed yet. Run scripts/setup first.")
        os.execv(venv / "bin/python", [str(venv / "bin/python"), *sys.argv])
    main()
