"""The admin's front page on SQLite, with a thousand games and with a million."""

import sys
from tempfile import TemporaryDirectory

from benchmarks.support.in_django import run_in_django


def main() -> None:
    with TemporaryDirectory() as folder:
        code = "from benchmarks.support import overview_timings; overview_timings.run()"
        sys.exit(run_in_django(code, SUREFOOT_DATA_DIR=folder))


if __name__ == "__main__":
    main()
