"""A ranking's first page with my rank, on PostgreSQL, as the scores grow tenfold."""

import argparse
import subprocess
import sys

from tests.support.environment import ROOT, clean_environment
from tests.support.services import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help="with 1 and 10 scores each")
    players = parser.parse_args().players
    with Postgres() as server:
        settings = {"DATABASE_URL": server.create_database(), "SUREFOOT_THROTTLE": "off"}
        # Django reads its settings on import, so the measuring starts once the server has a port.
        code = f"from benchmarks.support.ranking_timings import run; run({players})"
        finished = subprocess.run(
            [sys.executable, ROOT / "manage.py", "shell", "--verbosity=0", "--command", code],
            env=clean_environment(SUREFOOT_DATA_DIR=str(server.folder / "surefoot"), **settings),
        )
    sys.exit(finished.returncode)


if __name__ == "__main__":
    main()
