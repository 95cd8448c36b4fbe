"""Django reads its settings on import, so a measurement starts once its database has an address."""

import subprocess
import sys

from harness.environment import ROOT, clean_environment


def run_in_django(code: str, **settings: str) -> int:
    """Run code in a shell with these settings and no rate limits, and give its exit status."""
    command = [sys.executable, ROOT / "manage.py", "shell", "--verbosity=0", "--command", code]
    env = clean_environment(SUREFOOT_THROTTLE="off", **settings)
    return subprocess.run(list(map(str, command)), env=env).returncode
