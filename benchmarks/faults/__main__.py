"""Kill each part of a busy site in turn, fill its disk, and audit what is left.

It starts everything itself. Filling the disk needs the right to mount a tmpfs, and is left out without it.
"""

import argparse
import json
import sys
from pathlib import Path

from benchmarks.faults.drill import FAULTS, run_drill


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("setup", choices=FAULTS, help="SQLite for all, or PostgreSQL and Redis.")
    parser.add_argument("--faults", nargs="+", help="By default, all that the setup has.")
    parser.add_argument("--workers", type=int, default=64)
    parser.add_argument("--lease", type=int, default=6, help="SCREENGLOSS_JOB_LEASE_SECONDS.")
    parser.add_argument("--outage", type=float, default=5, help="Seconds. The disk is full for twice that.")
    parser.add_argument("--no-training", dest="training", action="store_false")
    parser.add_argument("--log", type=Path, help="Keep the site's log here.")
    parser.add_argument("--json", action="store_true")
    options = vars(parser.parse_args())
    setup, as_json = options.pop("setup"), options.pop("json")
    faults = options.pop("faults") or FAULTS[setup]
    if not set(faults) <= set(FAULTS[setup]):
        parser.error(f"The faults of this setup are {', '.join(FAULTS[setup])}.")
    result = run_drill(setup, faults, **options)
    print(json.dumps(result, indent=None if as_json else 2))
    sys.exit(any(result["wrong"].values()))


if __name__ == "__main__":
    main()
