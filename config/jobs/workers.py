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
from django.db import close_old_connections

from config.celery import app, catch_up_on_upkeep
from config.jobs.spool import has_messages
from config.settings.jobs import Crew
from config.supervisor import Child

PRELOADED = [
    *(f"celery.worker.{name}" for name in ("autoscale", "components", "consumer", "strategy")),
    "celery.worker.consumer.delayed_delivery",
    "celery.concurrency.solo",
    "celery.events",
    "django.db.models.sql.compiler",
    "pysat.solvers",
]
REST_AFTER_SECONDS = 3  # longer than the pause between a busy site's requests for boards


def crews() -> list[Child]:
    _load_before_fork()
    warnings.simplefilter("ignore", SecurityWarning)  # `serve` warns of root in one line
    return [
        _worker(f"worker:{name}", crew)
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


def _worker(name: str, crew: Crew) -> Child:
    # Asking a Redis that hangs would keep the supervisor from the other processes.
    if settings.REDIS or not crew.may_rest:
        return Child(name, partial(_work, crew.queues), crew.niceness)
    folder = settings.CELERY_BROKER_TRANSPORT_OPTIONS["folder"]
    return Child(
        name,
        partial(_work_until_idle, crew.queues),
        crew.niceness,
        has_work=partial(has_messages, folder, crew.queues),
        resume=partial(_resume, crew.queues),
    )


def _resume(queues: list[str]) -> None:
    signals.worker_ready.disconnect(catch_up_on_upkeep)  # a worker that rested has lost no task
    _work_until_idle(queues)


def _work_until_idle(queues: list[str]) -> None:
    """Idle, it would keep some 20 MB of its own. SIGTERM lets a task that it has taken end."""
    signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGTERM))
    signals.task_prerun.connect(lambda **_: signal.alarm(0), weak=False)
    for idle in (signals.worker_ready, signals.task_postrun):
        idle.connect(lambda **_: signal.alarm(REST_AFTER_SECONDS), weak=False)
    _work(queues)


def _work(queues: list[str]) -> None:
    # Logs go to standard error. Here the worker would only announce its shutdown.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    signals.task_prerun.connect(close_old_connections)  # as a request does: it may have broken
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
