from typing import Any

from rest_framework import serializers

from games.fairplay.models import MAX_REASON_LENGTH


class ReportSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(
        max_length=MAX_REASON_LENGTH, allow_blank=True, default="", help_text="For staff to read."
    )
