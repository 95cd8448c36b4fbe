"""Apps, middleware, the website's files and mail."""

from pathlib import Path

import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from config.settings.environment import CONFIG_DIR, DATA_DIR, number, switch, text

django_stubs_ext.monkeypatch()

INSTALLED_APPS = [
    "config.admin_config.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "accounts",
    "puzzles",
    "games",
    "leaderboards",
    "config",
    "config.website",
]

MIDDLEWARE = [
    "config.monitoring.probes.answer_probes",
    "config.monitoring.requests.observe_requests",
    "django.middleware.security.SecurityMiddleware",
    "config.security.content_security_policy",
    "config.api.shortcut.shortcut_to_api",
    "config.api.middleware.guard_pages",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "config.api.middleware.guard_api",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
WEB_PROCESSES = number("SUREFOOT_WEB_PROCESSES", 2)
WEB_THREADS = number("SUREFOOT_WEB_THREADS", 4)
CLIENT_SECONDS = number("SUREFOOT_CLIENT_SECONDS", 20)

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [CONFIG_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LOCALE_PATHS = [CONFIG_DIR / "locale"]
LANGUAGES = [
    (folder.name.lower(), folder.name)
    for folder in sorted((CONFIG_DIR.parent / "puzzles" / "messages").glob("*/"))
]

SITE_DIR = Path(text("SUREFOOT_SITE_DIR", str(CONFIG_DIR / "site"))).resolve()
SITE_NAME_READER = "config.website.models.site_name"
STATIC_URL = "/static/"
WHITENOISE_ROOT = SITE_DIR if SITE_DIR.is_dir() else None
# Served from where the apps keep them, so there is nothing to collect and no folder to write to.
WHITENOISE_USE_FINDERS = True
# The site's build puts a hash in every name under /assets/. Other files are revalidated each time.
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/assets/"
WHITENOISE_MAX_AGE = 0

EMAIL_HOST = text("EMAIL_HOST")
EMAIL_PORT = number("EMAIL_PORT", 25)
EMAIL_HOST_USER = text("EMAIL_HOST_USER")
EMAIL_HOST_PASSWORD = text("EMAIL_HOST_PASSWORD")
EMAIL_USE_SSL = switch("EMAIL_USE_SSL", EMAIL_PORT == 465)
# A mail holds a reset link, so it leaves this machine in the clear only if the operator says so.
_is_local = EMAIL_HOST in ("", "localhost", "127.0.0.1", "::1")
EMAIL_USE_TLS = switch(
    "EMAIL_USE_TLS", not EMAIL_USE_SSL and (bool(EMAIL_HOST_PASSWORD) or not _is_local)
)
if EMAIL_USE_TLS and EMAIL_USE_SSL:
    raise ImproperlyConfigured("EMAIL_USE_TLS cannot be on with EMAIL_USE_SSL, as on port 465.")
if EMAIL_HOST_PASSWORD and not (EMAIL_USE_TLS or EMAIL_USE_SSL or _is_local):
    raise ImproperlyConfigured("EMAIL_USE_TLS cannot be off: the password would cross the network.")
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = text("DEFAULT_FROM_EMAIL", "surefoot@localhost")
# Without a mail server, mail goes to files: on the console, its links would end up in the logs.
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if EMAIL_HOST else 'filebased'}.EmailBackend"
EMAIL_FILE_PATH = DATA_DIR / "mail"
