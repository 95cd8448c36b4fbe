"""The first release's code, for benchmarks that compare with it in the same run."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.environment import ROOT

RELEASE = "21f621a"


@contextmanager
def released_tree() -> Iterator[Path]:
    """A folder with that commit's files, which run on this environment's packages."""
    with tempfile.TemporaryDirectory(prefix="surefoot-release-") as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)
