"""A ranking's first page with my rank, on PostgreSQL, as the scores grow tenfold."""

import argparse
import sys

from benchmarks.support.in_django import run_in_django
from harness.services import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help="with 1 and 10 scores each")
    players = parser.parse_args().players
    with Postgres() as server:
        status = run_in_django(
            f"from benchmarks.support.ranking_timings import run; run({players})",
            SUREFOOT_DATA_DIR=str(server.folder / "surefoot"),
            DATABASE_URL=server.create_database(),
        )
    sys.exit(status)


if __name__ == "__main__":
    main()
