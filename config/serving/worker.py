"""The worker role: a Celery worker for each crew, so that no kind of task can starve another."""

import os
import resource
import signal
import sys
import warnings
from functools import partial

import django
from celery import signals
from celery.exceptions import SecurityWarning
from django.conf import settings

from config.celery import app
from config.serving.forks import Fork, keep_running


def main() -> None:
    django.setup()
    app.loader.import_default_modules()
    # `serve` says it once, in one line.
    warnings.simplefilter("ignore", SecurityWarning)
    # Logs go to standard error. Here each process would only announce its shutdown.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    signals.task_postrun.connect(_retire_if_large)
    keep_running(
        [
            Fork(f"worker:{name}", partial(_work, crew.queues), crew.niceness)
            for name, crew in settings.CREWS.items()
            for _ in range(crew.processes)
        ]
    )


def _work(queues: list[str]) -> None:
    app.Worker(
        queues=queues,
        pool_cls="solo",
        concurrency=1,
        quiet=True,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    ).start()


def _retire_if_large(**kwargs: object) -> None:
    """Celery does this itself only in its pool of forks."""
    peak_kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    if sys.platform == "darwin":  # it counts bytes
        peak_kib //= 1024
    if peak_kib > settings.CELERY_WORKER_MAX_MEMORY_PER_CHILD:
        os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    main()
