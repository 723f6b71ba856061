"""Every speed target, each beside its peer measured in the same run.

    pip install -e ".[benchmark]"
    python -m benchmarks [engine] [bots] [scaling] [odds] [futures] [clicks] [browser] [sharing]
                         [hosting] [site] [classes] [arrival] [trials] [dragging]

Run it on an otherwise idle machine. A missing peer or browser skips its part, and says so.
"""

import os
import platform
import sys
from importlib import import_module

PARTS = (
    "engine",
    "bots",
    "scaling",
    "odds",
    "futures",
    "clicks",
    "browser",
    "dragging",
    "sharing",
    "hosting",
    "site",
    "classes",
    "arrival",
    "trials",
)


def main() -> None:
    asked, sys.argv[1:] = sys.argv[1:] or PARTS, []
    if not set(asked) <= set(PARTS):
        raise SystemExit(f"Choose from: {', '.join(PARTS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for part in asked:
        print(f"\n== {part}")
        try:
            module = import_module(f"benchmarks.{part}")
        except ImportError as error:
            print(f"Skipped: {error}. Install the benchmark extra.")
        else:
            module.main()


if __name__ == "__main__":
    main()
