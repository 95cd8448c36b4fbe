"""What a request says outside its body."""

from datetime import UTC, datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from common.lanes import ARRIVED

MAX_KEY_LENGTH = 255

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    "header",
    description=(
        f"Up to {MAX_KEY_LENGTH} characters of your choice, such as a UUID. "
        "For a week, the same key gives the same game."
    ),
)


def idempotency_key(request: Request) -> str:
    key: str = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
    if len(key) > MAX_KEY_LENGTH or not key.isprintable():
        advice = _("Send at most {most} printable characters.").format(most=MAX_KEY_LENGTH)
        raise ValidationError({IDEMPOTENCY_KEY.name: advice})
    return key


def arrival(request: Request) -> datetime:
    """When the whole request had reached the server, before any wait for its turn."""
    arrived = request.META.get(ARRIVED)
    return datetime.fromtimestamp(arrived, UTC) if arrived else timezone.now()
