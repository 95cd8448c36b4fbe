"""Logs and metrics."""

import os

from config.settings.environment import choice, text

METRICS_TOKEN = text("SUREFOOT_METRICS_TOKEN")

_level = choice("SUREFOOT_LOG_LEVEL", ["info", "warning", "error"], "warning").upper()
_format = choice("SUREFOOT_LOG_FORMAT", ["json", "text"], "text" if os.isatty(2) else "json")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "config.monitoring.logs.JsonFormatter"},
        "text": {"()": "config.monitoring.logs.TextFormatter"},
    },
    "filters": {
        "disk": {"()": "config.monitoring.full_disk.OneLineForAFullDisk"},
        "malformed": {"()": "config.monitoring.logs.NoMalformedRequests"},
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": _format, "filters": ["disk"]}
    },
    "root": {"handlers": ["stderr"], "level": _level},
    "loggers": {
        "django": {"handlers": [], "level": _level},
        # A 4xx answer is the client's business.
        "django.request": {"level": "ERROR"},
        # It reports each malformed request as an error.
        "aiohttp.server": {"filters": ["malformed"]},
    },
}
