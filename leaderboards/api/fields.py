"""What this app's requests and responses share."""

from datetime import date
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from leaderboards.dailies import Outcome
from leaderboards.rankings import Period, Players

OUTCOMES = [outcome.value for outcome in Outcome]
PERIODS = [period.value for period in Period]
PLAYER_GROUPS = [players.value for players in Players]


@extend_schema_field({"type": "string", "pattern": r"^\d{4}-\d{2}$"})
class MonthField(serializers.DateField):
    def __init__(self, **options: Any) -> None:
        super().__init__(input_formats=["%Y-%m"], **options)

    def to_representation(self, value: date) -> str:
        return value.isoformat()[:7]
