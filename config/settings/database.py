"""SQLite in the data folder, or PostgreSQL by DATABASE_URL."""

from typing import Any
from urllib.parse import unquote, urlsplit

from config.addresses import postgres_settings
from config.settings.environment import DATA_DIR, url

_url = url("DATABASE_URL", "postgres", "postgresql", "sqlite") or "sqlite://"
_database: dict[str, Any]

if _url.startswith("sqlite:"):
    _database = {
        "ENGINE": "config.database.sqlite",
        "NAME": DATA_DIR / (unquote(urlsplit(_url).path[1:]) or "surefoot.sqlite3"),
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            # A transaction that starts as a reader fails at once if it cannot become the writer.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
else:
    _database = {"ENGINE": "config.database.postgresql", **postgres_settings(_url)}
    _database["OPTIONS"] = {
        "connect_timeout": 2,
        # Prepared statements halve PostgreSQL's work on a move, which is mostly planning.
        "server_side_binding": True,
        "prepare_threshold": 5,
        # Notice a server that vanished without closing its connections.
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "tcp_user_timeout": 10_000,
        **_database["OPTIONS"],
    }

# Each thread keeps its connection.
DATABASES = {"default": {**_database, "CONN_MAX_AGE": None}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
