"""Reading DATABASE_URL and REDIS_URL. No refusal repeats a value, which may hold a password."""

import getpass
import os
import re
import ssl
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import psycopg
from django.core.exceptions import ImproperlyConfigured
from psycopg.conninfo import conninfo_to_dict

ESCAPING = "In a password, write / as %2F, @ as %40, ? as %3F, # as %23 and % as %25."
REDIS_OPTIONS = ("db", "username", "password")
TLS_OPTIONS = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs", "ssl_check_hostname")
VERIFY_MODES = {"required": ssl.CERT_REQUIRED, "optional": ssl.CERT_OPTIONAL, "none": ssl.CERT_NONE}


def postgres_settings(url: str) -> dict[str, Any]:
    """Django's settings for the database that libpq would reach."""
    unreadable = f"DATABASE_URL is not an address, with options, that libpq reads. {ESCAPING}"
    # The host follows the last @, as in any URL. libpq would cut the password at the first.
    url = re.sub(r"@(?=[^/?]*@)", "%40", url)
    try:
        options = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (psycopg.ProgrammingError, UnicodeError):
        raise ImproperlyConfigured(unreadable) from None
    name, user, password, host, port = (
        options.pop(key, "") for key in ("dbname", "user", "password", "host", "port")
    )
    # What is left of a password that was cut short would show in the error of every connection.
    if "@" in name or "@" in host[1:] or not re.fullmatch(r"[\d,]*", port):
        raise ImproperlyConfigured(unreadable)
    if name.startswith("/") and not host:  # postgres://user@//socket/folder/name
        host, _, name = name.rpartition("/")
    if not name and "service" not in options:
        name = os.environ.get("PGDATABASE") or user or os.environ.get("PGUSER") or getpass.getuser()
    place = {"NAME": name, "USER": user, "PASSWORD": password, "HOST": host, "PORT": port}
    return {**place, "OPTIONS": options}


def redis_options(url: str) -> dict[str, Any]:
    """The arguments of `redis.Redis`. kombu and redis-py would each read the address their way."""
    try:
        parts = urlsplit(url)
        port = parts.port or 6379
    except ValueError:
        raise ImproperlyConfigured(f"REDIS_URL has no readable host and port. {ESCAPING}") from None
    given = dict(parse_qsl(parts.query))
    secure = parts.scheme == "rediss"
    known = REDIS_OPTIONS + TLS_OPTIONS if secure else REDIS_OPTIONS
    if not given.keys() <= {*known}:
        raise ImproperlyConfigured(f"REDIS_URL may have only the options {', '.join(known)}.")
    database = given.get("db", parts.path.strip("/") or "0")
    if not database.isdecimal() or parts.fragment:
        raise ImproperlyConfigured(f"REDIS_URL must name its database by number. {ESCAPING}")
    return {
        "host": parts.hostname or "localhost",
        "port": port,
        "db": int(database),
        "username": unquote(parts.username or "") or given.get("username"),
        "password": unquote(parts.password or "") or given.get("password"),
        **(_tls_options(given) if secure else {}),
    }


def _tls_options(given: dict[str, str]) -> dict[str, Any]:
    mode = VERIFY_MODES.get(given.get("ssl_cert_reqs", "required").lower().removeprefix("cert_"))
    if mode is None:
        raise ImproperlyConfigured("REDIS_URL: ssl_cert_reqs must be required, optional or none.")
    files = {name: given.get(name) for name in ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")}
    for name, path in files.items():
        if path and not os.access(path, os.R_OK):
            raise ImproperlyConfigured(f"REDIS_URL: the file in {name} cannot be read.")
    any_name = given.get("ssl_check_hostname", "").lower() in ("false", "no", "off", "0")
    check_name = mode != ssl.CERT_NONE and not any_name
    return {"ssl": True, "ssl_cert_reqs": mode, "ssl_check_hostname": check_name, **files}


def broker_url(options: dict[str, Any]) -> str:
    """The same server for kombu, which takes the TLS options apart from the address."""
    user, password = (quote(options[name] or "", safe="") for name in ("username", "password"))
    host = f"[{options['host']}]" if ":" in options["host"] else options["host"]
    login = f"{user}:{password}@" if user or password else ""
    return f"redis://{login}{host}:{options['port']}/{options['db']}"
