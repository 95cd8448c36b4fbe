from datetime import timedelta
from typing import Any

from django import template
from django.conf import settings
from django.utils import timezone

from config.database.daily_backups import age_of_last

register = template.Library()

# A day, the hour until the next look, and time to write it.
OVERDUE = timedelta(hours=26)


@register.inclusion_tag("admin/last_backup.html")
def last_backup() -> dict[str, Any]:
    age = age_of_last()
    return {
        "is_on": bool(settings.DAILY_BACKUPS),
        "made_at": None if age is None else timezone.now() - age,
        "is_overdue": age is None or age > OVERDUE,
    }
