"""Setting the interpreter up for a server that holds thousands of sockets."""

import gc
import sys

# A worker lets go of the GIL at every query, and by default then waits up to 5 ms to get it back.
SWITCH_INTERVAL = 0.0005
# A full collection walks every socket's objects and stops the loop meanwhile, so it is made rare.
GC_THRESHOLDS = (20_000, 20, 50)


def tune() -> None:
    """Call once everything is imported."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    gc.collect()
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
