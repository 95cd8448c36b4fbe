"""The secret key, hosts, HTTPS and passwords."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from config.data_folder import stored_secret
from config.settings.environment import DATA_DIR, PROXY_COUNT, PUBLIC_URL, switch, text

DEBUG = switch("SUREFOOT_DEBUG", False)

# Lazy, so that a command that signs nothing leaves no data folder behind.
SECRET_KEY = text("SECRET_KEY") or lazy(stored_secret, str)(DATA_DIR)

ALLOWED_HOSTS = text("ALLOWED_HOSTS", "localhost 127.0.0.1 [::1]").replace(",", " ").split()
if _public_host := urlsplit(PUBLIC_URL).hostname:
    ALLOWED_HOSTS.append(_public_host)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

if PUBLIC_URL.startswith("https:"):
    if not PROXY_COUNT:
        raise ImproperlyConfigured(
            "An https:// SUREFOOT_PUBLIC_URL needs a proxy that ends TLS: set SUREFOOT_PROXY_COUNT."
        )
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Only on request: they bind every other site under the same name, and cannot be taken back.
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = switch("SUREFOOT_HSTS_SUBDOMAINS", False)
    SILENCED_SYSTEM_CHECKS = [] if SECURE_HSTS_PRELOAD else ["security.W005", "security.W021"]

AUTH_USER_MODEL = "accounts.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
] + [{"NAME": "accounts.passwords.RevokeTokens"}]
