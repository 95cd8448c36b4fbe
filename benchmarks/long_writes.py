"""How long work on a whole history holds SQLite's write lock, and the memory of a backup."""

import argparse
import os
import sys
import time
from tempfile import TemporaryDirectory

from benchmarks.support.in_django import run_in_django
from harness.environment import ROOT, clean_environment

MAX_MB = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wins", type=int, nargs="*", default=[5_000, 50_000])
    parser.add_argument("--levels", type=int, default=200, help="of the largest size, to back up")
    options = parser.parse_args()
    for wins in options.wins:
        with TemporaryDirectory() as folder:
            run(f"time_changes({wins})", folder)
    if options.levels:
        with TemporaryDirectory() as folder:
            run(f"store_large_levels({options.levels})", folder)
            file = f"{folder}/backup.jsonl.gz"
            if (
                max(peak_mb("backup", file, folder), peak_mb("restore", file, f"{folder}/new"))
                > MAX_MB
            ):
                raise SystemExit(f"Each must stay under {MAX_MB} MB.")


def run(call: str, folder: str) -> None:
    code = f"from benchmarks.support import lock_timings; lock_timings.{call}"
    if status := run_in_django(code, SUREFOOT_DATA_DIR=folder):
        sys.exit(status)


def peak_mb(command: str, file: str, folder: str) -> float:
    arguments = [sys.executable, str(ROOT / "manage.py"), command, file]
    began = time.monotonic()
    child = os.posix_spawn(sys.executable, arguments, clean_environment(SUREFOOT_DATA_DIR=folder))
    _, status, usage = os.wait4(child, 0)
    if status:
        raise SystemExit(f"{command} failed.")
    print(f"{command}: {usage.ru_maxrss / 1000:.0f} MB, {time.monotonic() - began:.0f} s")
    return usage.ru_maxrss / 1000


if __name__ == "__main__":
    main()
