"""SQLite in the data folder, or PostgreSQL by DATABASE_URL."""

from typing import Any

from environ import Env

from config.settings.environment import DATA_DIR, number, url

_url = url("DATABASE_URL", "postgres", "postgresql", "sqlite") or "sqlite:///surefoot.sqlite3"
_database: dict[str, Any] = Env.db_url_config(_url)

if _url.startswith("sqlite:"):
    # SQLite has one writer at a time, and threads that wait for it only slow each other down.
    WEB_THREADS = 1
    _database |= {
        "ENGINE": "config.database.sqlite",
        "NAME": DATA_DIR / _database["NAME"],
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            # A transaction that starts as a reader fails at once if it cannot become the writer.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
else:
    WEB_THREADS = number("SUREFOOT_WEB_THREADS", 4)
    _database["ENGINE"] = "config.database.postgresql"
    _database["OPTIONS"] = {
        "connect_timeout": 2,
        # Prepared statements halve PostgreSQL's work on a move, which is mostly planning.
        "server_side_binding": True,
        "prepare_threshold": 5,
        # Notice a server that vanished without closing its connections.
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "tcp_user_timeout": 10_000,
        # Left to itself, the pool would retry less and less often through a long outage.
        "pool": {"min_size": 1, "max_size": WEB_THREADS, "timeout": 5, "reconnect_timeout": 1},
        **_database.get("OPTIONS", {}),
    }

DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
