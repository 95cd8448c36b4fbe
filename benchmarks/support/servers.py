"""Real servers with the product's default settings, and what they use."""

import argparse
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress

import psutil

from harness.server import DEFAULTS, Server
from harness.services import Postgres, Redis

DATABASES = ["sqlite", "postgres"]
# An empty value is the product's default. The players all come from one address.
SETTINGS = dict.fromkeys(DEFAULTS, "") | {
    "SUREFOOT_LIMIT_GUESTS": "10000/hour",
    "SUREFOOT_SOCKETS_PER_ADDRESS": "10000",
    "SUREFOOT_STORAGE_MB": "10000",
    "SUREFOOT_HOLD_ABOVE_BBBV_PER_S": "100000",
    # They would take the first minutes of every run.
    "SUREFOOT_SLOW_POOL_DEPTH": "0",
    "SUREFOOT_DRILL_DEPTH": "0",
}


def add_database_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--database", nargs="+", choices=DATABASES, default=DATABASES)


@contextmanager
def serving(database: str, settings: Mapping[str, str] | None = None) -> Iterator[Server]:
    env = {**SETTINGS, **(settings or {})}
    with ExitStack() as stack:
        if database == "postgres":
            env["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).create_database()
            env["REDIS_URL"] = stack.enter_context(Redis()).url
        yield stack.enter_context(Server(env))


def everything(server: Server) -> list[psutil.Process]:
    main = psutil.Process(server.process.pid)
    return [main, *main.children(recursive=True)]


def megabytes(processes: Sequence[psutil.Process]) -> float:
    """Their memory, with what they share counted once."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20


def idle_megabytes(server: Server) -> list[float]:
    """A sample a second for a minute, in which upkeep wakes every crew but the backup's."""
    samples = []
    for _ in range(60):
        time.sleep(1)
        samples.append(megabytes(everything(server)))
    return samples


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def web_cpu_seconds(server: Server) -> float:
    return cpu_seconds(server.processes("web"))
