import argparse
import gc
import os
import signal
import sys

import django


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main():
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", POOL_TEST_DATABASE_URL="")
    django.setup()
    from tests.simulation.plants import PLANTS
    from tests.simulation.run import run

    parser = argparse.ArgumentParser(
        "scripts/simulate-faults", description="Drive the services through seeded faults."
    )
    parser.add_argument("--steps", type=positive, default=10_000, help="by default 10,000")
    parser.add_argument("--seed", type=int, default=1, help="the first world's; by default 1")
    parser.add_argument("--jobs", type=positive, default=1, help="processes; by default 1")
    parser.add_argument("--plant", choices=PLANTS, help="a bug, which should fail the run")
    parser.add_argument("--trace", action="store_true", help="print every step")
    gc.freeze()
    gc.set_threshold(20_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return run(**vars(parser.parse_args()))


sys.exit(main())
