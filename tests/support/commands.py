"""manage.py in a process of its own, forked from one that has already imported the libraries.

Importing is most of what a short command costs. Settings and models are still loaded afresh, from
the command's own environment.
"""

import gc
import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from django.conf import settings

from poolsite.console import main

# None of these reads the settings or the environment when it is imported.
LIBRARIES = [
    "django.contrib.admin",
    "django.core.management",
    "django.db.migrations.executor",
    "game.ai.planner",
    "game.table.storage",
    "psycopg",
    "tests.support.commands",
]

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(LIBRARIES)


def run_forked(command, environment, folder):
    """Stands for `subprocess.run` with captured text. `command` begins with manage.py's path."""
    with tempfile.TemporaryDirectory() as scratch:
        logs = [Path(scratch, name) for name in ("stdout", "stderr")]
        process = _forks.Process(target=_manage, args=(command, environment, folder, logs))
        process.start()
        process.join()
        return subprocess.CompletedProcess(command, process.exitcode, *map(Path.read_text, logs))


def _manage(command, environment, folder, logs):
    for descriptor, path in enumerate(logs, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    assert not settings.configured, "One of LIBRARIES has read the tests' own settings"
    sys.argv = command
    gc.freeze()  # A collection would copy every page that is shared with the parent.
    main()
