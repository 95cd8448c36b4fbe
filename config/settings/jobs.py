"""Celery: its broker, its schedule and its workers."""

from typing import Any, NamedTuple

from config.addresses import broker_url, redis_options
from config.settings.database import DATABASES
from config.settings.environment import DATA_DIR, REDIS_URL, number

POOL_DEPTH = number("SUREFOOT_POOL_DEPTH", 30)
# For a level's default grade, which is cheap to make. A crowd takes 30 of those in half a second.
DEFAULT_GRADE_POOL_DEPTH = number("SUREFOOT_POOL_DEPTH", 120)
SLOW_POOL_DEPTH = number("SUREFOOT_SLOW_POOL_DEPTH", 3, minimum=0)
DRILL_DEPTH = number("SUREFOOT_DRILL_DEPTH", 10, minimum=0)

BACKUP_DIR = DATA_DIR / "backups"
_is_sqlite = str(DATABASES["default"]["ENGINE"]).endswith("sqlite")
DAILY_BACKUPS = number("SUREFOOT_DAILY_BACKUPS", 7, minimum=0) if _is_sqlite else 0
_backup = "config.tasks.back_up"

# Idempotent tasks without arguments, and the seconds between their runs. They also run when a
# worker starts or is replaced. Each has a queue of its own, in which at most one message waits.
UPKEEP_TASKS = {
    "puzzles.tasks.top_up_pool": 30,
    "puzzles.tasks.top_up_slow_pool": 60,
    "puzzles.tasks.top_up_drills": 60,
    "puzzles.tasks.finish_designs": 30,
    "puzzles.tasks.schedule_dailies": 600,
    "games.tasks.remove_unstarted_games": 24 * 3600,
    "leaderboards.tasks.screen_top_wins": 60,
    "leaderboards.tasks.remove_old_events": 24 * 3600,
    "games.tasks.finish_overdue_races": 60,
    "games.tasks.remove_old_races": 24 * 3600,
    "accounts.tasks.finish_pending_changes": 30,
    "accounts.tasks.remove_unused": 24 * 3600,
    "config.website.tasks.count_activity": 600,
} | ({_backup: 3600} if DAILY_BACKUPS else {})
CELERY_BEAT_SCHEDULE = {
    name: {"task": name, "schedule": seconds} for name, seconds in UPKEEP_TASKS.items()
}
CELERY_TASK_ROUTES = {name: {"queue": name} for name in UPKEEP_TASKS} | {
    "accounts.tasks.send_confirmation": {"queue": "mail"},
    "accounts.tasks.send_reset_links": {"queue": "mail"},
}
# Beat has nothing to remember, so it keeps no file that a crash could spoil.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"


class Crew(NamedTuple):
    """Processes that take from these queues in turn, and from no other."""

    queues: list[str]
    processes: int = 1
    niceness: int = 0
    may_rest: bool = True  # on the spool, its processes end while it has no work


CELERY_WORKER_CONCURRENCY = number("SUREFOOT_WORKER_PROCESSES", 2)
_slow = ["puzzles.tasks.finish_designs", "puzzles.tasks.top_up_slow_pool"]
_screening = "leaderboards.tasks.screen_top_wins"
_upkeep = [name for name in UPKEEP_TASKS if name not in (*_slow, _screening, _backup)]
CREWS = {
    "mail": Crew(["mail"], may_rest=False),  # it holds the mail that waits for another try
    "upkeep": Crew(_upkeep, CELERY_WORKER_CONCURRENCY),
    "slow": Crew(_slow, niceness=9),
    # "celery" takes every task that has no route.
    "reviews": Crew(["celery", _screening], CELERY_WORKER_CONCURRENCY),
}
if DAILY_BACKUPS:
    CREWS["backup"] = Crew([_backup])
CELERY_TASK_QUEUES = {
    queue: {"routing_key": queue} for crew in CREWS.values() for queue in crew.queues
}

REDIS = redis_options(REDIS_URL) if REDIS_URL else {}
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS:
    CELERY_BROKER_URL = broker_url(REDIS)
    CELERY_BROKER_USE_SSL = {name: REDIS[name] for name in REDIS if name.startswith("ssl_")}
    # A request that queues a task must not wait for a Redis that is down or hung.
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "global_keyprefix": "surefoot:",
        "max_retries": 0,
        "socket_connect_timeout": 0.5,
        "socket_timeout": 1,
        # An acknowledgement that fails in an outage would take up its worker's slot for ever.
        "ack_emulation": False,
    }
else:
    CELERY_BROKER_TRANSPORT = "config.jobs.spool:Transport"
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"folder": DATA_DIR / "spool"}
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True

CELERY_TASK_IGNORE_RESULT = True
CELERY_RESULT_BACKEND_THREAD_SAFE = True  # there is none, and each thread would look for it again
# Tasks on one connection. Celery would open one for each, and a busy pool has five a second.
CELERY_DB_REUSE_MAX = 1000
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_MAX_MEMORY_PER_CHILD = 180_000  # KiB
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True  # or Celery warns
