"""The public API: its limits, its rules for ranking, and its OpenAPI document."""

from config.settings.environment import PROXY_COUNT, decimal, number, rate, switch

MAX_BODY_BYTES = 128 * 1024
MAX_FILE_BYTES = 1024 * 1024
MAX_JSON_DEPTH = 8
MAX_MOVES_PER_GAME = 30_000
LOOK_AHEAD = switch("SUREFOOT_LOOK_AHEAD", True)

THROTTLE = switch("SUREFOOT_THROTTLE", True)
RATE_LIMITS: dict[str, str] = {
    scope: rate(f"SUREFOOT_LIMIT_{scope.upper()}", default)
    for scope, default in {
        "moves": "3000/min",
        "games": "240/min",
        "hints": "300/min",
        "replays": "120/min",
        "exports": "20/hour",
        "practice": "120/hour",
        "finishing": "120/hour",
        "races": "60/min",
        "polls": "600/min",
        "reports": "20/hour",
        "guests": "300/hour",
        "signin": "30/min",
        "pages": "12000/min",
        "work": "20000/min",  # milliseconds of processor time
        "other": "12000/min",
    }.items()
}
# In each front.
SOCKETS_PER_PLAYER = number("SUREFOOT_SOCKETS_PER_PLAYER", 16)
SOCKETS_PER_ADDRESS = number("SUREFOOT_SOCKETS_PER_ADDRESS", 500)

STORAGE_BYTES_A_DAY = number("SUREFOOT_STORAGE_MB", 100) * 10**6
COUNTERS = "config.limits.counters.shared_counters"

# A human account's win beyond either is held for staff.
HOLD_ABOVE_BBBV_PER_S = decimal("SUREFOOT_HOLD_ABOVE_BBBV_PER_S", 15)
HOLD_BELOW_MS = number("SUREFOOT_HOLD_BELOW_MS", 3000, minimum=0)

# Browsers never send cookies to a wildcard origin, so this admits token clients only.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = ["accept", "authorization", "content-type", "idempotency-key", "if-none-match"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Retry-After"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.api.authentication.BearerAuthentication",
        "accounts.api.authentication.CookieAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["config.api.formats.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["config.api.formats.FastJSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "config.api.formats.IgnoreAccept",
    "DEFAULT_THROTTLE_CLASSES": ["config.limits.throttles.ScopedLimit"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "config.api.pagination.NewestFirst",
    "DEFAULT_SCHEMA_CLASS": "config.api.schema.ProblemAwareSchema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "config.api.errors.handle_exception",
    "NUM_PROXIES": PROXY_COUNT,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
