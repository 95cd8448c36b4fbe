"""A public profile with 50,000 wins beside one with 500, on SQLite and on PostgreSQL."""

import argparse
import sys
from tempfile import TemporaryDirectory

from benchmarks.support.in_django import run_in_django
from harness.services import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wins", type=int, default=50_000, help="of the larger profile")
    code = f"from benchmarks.support.profile_timings import run; run({parser.parse_args().wins})"
    with TemporaryDirectory() as folder, Postgres() as server:
        statuses = [
            run_in_django(code, SUREFOOT_DATA_DIR=folder),
            run_in_django(code, SUREFOOT_DATA_DIR=folder, DATABASE_URL=server.create_database()),
        ]
    sys.exit(max(statuses))


if __name__ == "__main__":
    main()
