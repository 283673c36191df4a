#!/usr/bin/env python3
"""Run a Poolsite command from a checkout. Installed, the same program is `poolsite`."""

from poolsite.console import main

if __name__ == "__main__":
    main()
