"""Where the web processes of one `serve` add up their metrics."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

# Metrics are mapped files, and writing to one on a full disk kills the process.
IN_MEMORY = "/dev/shm" if sys.platform == "linux" else None


class MetricsFolder:
    def __init__(self, is_wanted: bool) -> None:
        self._path = None
        if is_wanted:
            self._path = Path(tempfile.mkdtemp(prefix="surefoot-metrics-", dir=IN_MEMORY))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(self._path)

    def restore(self) -> bool:
        """Whether it had gone, as when systemd clears up after a logout. Its users must restart."""
        if self._path is None or self._path.exists():
            return False
        self._path.mkdir(0o700)
        return True

    def remove(self) -> None:
        if self._path:
            shutil.rmtree(self._path, ignore_errors=True)
