"""The real `serve` command, on a free port with a data folder of its own."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

import psutil

from harness.environment import ROOT, clean_environment
from harness.services import Service, is_alive

MANAGE = (sys.executable, str(ROOT / "manage.py"))
# Small and unthrottled. An empty value in `env` brings the product's own default back.
DEFAULTS = {
    "SUREFOOT_DRILL_DEPTH": "0",
    "SUREFOOT_POOL_DEPTH": "2",
    "SUREFOOT_SLOW_POOL_DEPTH": "0",
    "SUREFOOT_THROTTLE": "off",
    "SUREFOOT_WEB_PROCESSES": "1",
    "SUREFOOT_WORKER_PROCESSES": "1",
}


class Server(Service):
    """`with Server(env) as server:` waits until games can be started."""

    def __init__(
        self,
        env: Mapping[str, str] | None = None,
        roles: Sequence[str] = (),
        program: Sequence[str] = MANAGE,
    ) -> None:
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = self.folder / "data"
        self.env = clean_environment(SUREFOOT_DATA_DIR=str(self.data_dir), TMPDIR=str(self.folder))
        self.env |= {**DEFAULTS, **(env or {})}
        self.options["env"] = self.env
        self._roles = roles
        self._program = program
        self._starts = 0

    def command(self) -> list[str]:
        roles = [f"--role={role}" for role in self._roles]
        return [*self._program, "serve", f"--port={self.port}", *roles]

    def launch(self) -> None:
        self._starts += 1
        super().launch()

    def answers(self) -> bool:
        return self.log.count("Surefoot is ") >= self._starts

    def manage(self, *arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        """Run a management command on this server's data, whether or not it is running."""
        command = [*self._program, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, timeout=180, **self.options)
        if check and done.returncode:
            raise RuntimeError(f"{arguments[0]} failed:\n{done.stdout}{done.stderr}")
        return done

    def shell(self, code: str) -> str:
        """What `code` prints. Every model is already imported."""
        return self.manage("shell", "--verbosity=0", "--command", code).stdout.strip()

    def processes(self, *names: str) -> list[psutil.Process]:
        """Those whose names start like one of these, such as `web:heavy`, `worker` or `beat`."""
        found = []
        for process in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                if process.name().startswith(names) and is_alive(process):
                    found.append(process)
        return found
