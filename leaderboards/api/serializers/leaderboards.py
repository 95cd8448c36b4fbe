from datetime import date
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from accounts.api.serializers import PublicPlayerSerializer
from leaderboards.api.serializers.common import KindSerializer, PlacingSerializer, ScoreSerializer
from leaderboards.rankings import Period, Players
from leaderboards.standings import Row
from puzzles.api.fields import GRADES, MEASURES
from puzzles.models import today

PERIODS = [period.value for period in Period]
PLAYER_GROUPS = [players.value for players in Players]
MAX_PAGE_SIZE = 100
EARLIEST = date(2000, 1, 1)


class DayUpToToday(serializers.DateField):
    def to_internal_value(self, value: date | str) -> date:
        day = super().to_internal_value(value)
        if not EARLIEST <= day <= today():
            raise ValidationError(f"Give a day from {EARLIEST} to today, {today()}.")
        return day


@extend_schema_field({"type": "string", "pattern": r"^(today|\d{4}-\d{2}-\d{2})$"})
class DayOrToday(DayUpToToday):
    def to_internal_value(self, value: date | str) -> date:
        return today() if value == "today" else super().to_internal_value(value)


class LeaderboardQuery(serializers.Serializer[Any]):
    daily = DayOrToday(required=False, help_text="`today` or a date: that daily's own ranking.")
    period = serializers.ChoiceField(
        PERIODS, required=False, help_text="In UTC; weeks begin on Monday. `all` by default."
    )
    date = DayUpToToday(
        required=False, help_text="A day in the day, week or month wanted; today by default."
    )
    grade = serializers.ChoiceField(GRADES, required=False, help_text="The level's by default.")
    order = serializers.ChoiceField(MEASURES, required=False, help_text="The variant's by default.")
    players = serializers.ChoiceField(PLAYER_GROUPS, default=Players.HUMANS.value)
    nf = serializers.BooleanField(default=False, help_text="Only wins without a flag.")
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=25)
    cursor = serializers.CharField(max_length=256, required=False, help_text="From `next`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "daily" in attrs and "period" in attrs:
            raise ValidationError({"period": "Give either `daily` or `period`, not both."})
        if "date" in attrs and attrs.get("period", Period.ALL) == Period.ALL:
            raise ValidationError({"date": "It needs a `period` of day, week or month."})
        return attrs


class RankingSerializer(KindSerializer):
    """The ranking that was asked for, with every default filled in."""

    daily = serializers.DateField(source="span.daily", allow_null=True)
    period = serializers.ChoiceField(PERIODS, source="span.period", allow_null=True)
    first_day = serializers.DateField(source="span.first_day", allow_null=True)
    last_day = serializers.DateField(source="span.last_day", allow_null=True)
    closes_at = serializers.DateTimeField(source="span.closes_at", allow_null=True)
    closed = serializers.BooleanField(source="span.closed")
    order = serializers.ChoiceField(MEASURES)
    players = serializers.ChoiceField(PLAYER_GROUPS)
    nf = serializers.BooleanField()


class LeaderboardRowSerializer(serializers.Serializer[Row]):
    rank = serializers.IntegerField()
    player = PublicPlayerSerializer()
    game = serializers.UUIDField(source="score.game_id")
    time_ms = serializers.IntegerField(source="score.time_ms")
    bbbv = serializers.IntegerField(source="score.bbbv")
    bbbv_per_s = serializers.FloatField(source="score.bbbv_per_s")
    nf = serializers.BooleanField(source="score.nf", help_text="No flag was placed.")
    won_at = serializers.DateTimeField(source="score.won_at")


class MyRowSerializer(LeaderboardRowSerializer):
    listed = serializers.BooleanField(
        help_text="False for guests and barred players: the rank is where they would stand."
    )


class LeaderboardSerializer(serializers.Serializer[Any]):
    ranking = RankingSerializer()
    total = serializers.IntegerField(help_text="How many players are listed.")
    results = LeaderboardRowSerializer(many=True)
    me = MyRowSerializer(allow_null=True)
    next = serializers.URLField(allow_null=True)


class GameStandingSerializer(serializers.Serializer[Any]):
    ranked = serializers.BooleanField(help_text="When false, all three placings are null.")
    order = serializers.ChoiceField(MEASURES, help_text="The measure behind the placings.")
    is_best_time = serializers.BooleanField()
    is_best_bbbv_per_s = serializers.BooleanField()
    best_time = ScoreSerializer(allow_null=True, help_text="At this variant, level and grade.")
    best_bbbv_per_s = ScoreSerializer(allow_null=True)
    daily = PlacingSerializer(allow_null=True)
    day = PlacingSerializer(allow_null=True, help_text="On the day that it was won.")
    all_time = PlacingSerializer(allow_null=True)
