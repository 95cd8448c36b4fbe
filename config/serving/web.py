"""The web role: `python -m config.serving.web IP PORT FOLDER`, as `serve` runs it."""

import resource
import socket
import sys
from functools import partial
from pathlib import Path

from django.conf import settings

from config.wsgi import application  # isort: split

from config.serving.back import run_back
from config.serving.forks import Fork, keep_running
from config.serving.front import BACKLOG, run_front
from config.serving.lanes import NICENESS, Lane
from config.serving.relay import Relay

MAX_FILES = 10_240


def main(ip: str, port: int, folder: Path) -> None:
    _, allowed = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(allowed, MAX_FILES), allowed))
    relays, backs = {}, []
    for lane, niceness in NICENESS.items():
        processes = 1 if lane is Lane.EXPORT else settings.WEB_PROCESSES
        address = folder / f"{lane}.socket"
        address.unlink(missing_ok=True)
        listener = socket.create_server(str(address), family=socket.AF_UNIX, backlog=BACKLOG)
        relays[lane] = Relay(address, processes)
        run = partial(run_back, application, lane, listener)
        backs += [Fork(f"web:{lane}", run, niceness) for _ in range(processes)]
    fronts = [
        Fork(f"web:{Lane.QUICK}", partial(run_front, application, _listen(ip, port), relays))
        for _ in range(settings.WEB_PROCESSES)
    ]
    keep_running([*fronts, *backs])


def _listen(ip: str, port: int) -> socket.socket:
    """One for each front, so that the kernel shares out the connections evenly."""
    return socket.create_server(
        (ip, port),
        family=socket.AF_INET6 if ":" in ip else socket.AF_INET,
        backlog=BACKLOG,
        reuse_port=True,
        dualstack_ipv6=ip == "::",
    )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
