"""The worker and beat roles. Each crew has its own workers, so no kind of task starves another."""

import os
import resource
import signal
import sys
import warnings
from functools import cache, partial
from importlib import import_module
from typing import Any

from celery import signals
from celery.exceptions import SecurityWarning
from django.conf import settings

from config.celery import app
from config.supervisor import Child

PRELOADED = [
    *(f"celery.worker.{name}" for name in ("autoscale", "components", "consumer", "strategy")),
    "celery.worker.consumer.delayed_delivery",
    "celery.concurrency.solo",
    "celery.events",
    "django.db.models.sql.compiler",
    "pysat.solvers",
]


def crews() -> list[Child]:
    _load_before_fork()
    warnings.simplefilter("ignore", SecurityWarning)  # `serve` warns of root in one line
    return [
        Child(f"worker:{name}", partial(_work, crew.queues), crew.niceness)
        for name, crew in settings.CREWS.items()
        for _ in range(crew.processes)
    ]


def beat() -> list[Child]:
    _load_before_fork()
    return [Child("beat", lambda: app.Beat(quiet=True).run())]


@cache
def _load_before_fork() -> None:
    """What is loaded by then is shared."""
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # `serve` has run Django's
    settings.LOGGING_CONFIG = None  # each worker sets Django up again, and logging is set up
    app.loader.import_default_modules()
    app.finalize()
    for part in ("Worker", "Beat", "amqp", "backend", "control", "events", "log"):
        getattr(app, part)
    for module in PRELOADED:
        import_module(module)
    app.connection_for_read().get_transport_cls()


def _work(queues: list[str]) -> None:
    # Logs go to standard error. Here the worker would only announce its shutdown.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    signals.task_postrun.connect(_retire_if_large)
    alone: dict[str, Any] = {f"without_{part}": True for part in ("gossip", "heartbeat", "mingle")}
    app.Worker(queues=queues, pool_cls="solo", concurrency=1, quiet=True, **alone).start()


def _retire_if_large(**kwargs: object) -> None:
    """Celery does this itself only in its pool of forks."""
    peak_kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    if sys.platform == "darwin":  # it counts bytes
        peak_kib //= 1024
    if peak_kib > settings.CELERY_WORKER_MAX_MEMORY_PER_CHILD:
        os.kill(os.getpid(), signal.SIGTERM)
