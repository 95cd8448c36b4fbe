from typing import Any

from rest_framework import serializers

from leaderboards.api.responses.common import (
    DailyStreakSerializer,
    KindSerializer,
    ScoreSerializer,
)
from leaderboards.stats import MAX_CHART_POINTS


class ProgressPointSerializer(serializers.Serializer[Any]):
    """One ranked win, or a run of them once there are many."""

    won_at = serializers.DateTimeField(help_text="Of the last in the run.")
    wins = serializers.IntegerField()
    mean_time_ms = serializers.IntegerField()
    best_time_ms = serializers.IntegerField()
    mean_bbbv_per_s = serializers.FloatField()
    best_bbbv_per_s = serializers.FloatField()


class KindStatsSerializer(KindSerializer):
    best_time = ScoreSerializer(allow_null=True)
    best_bbbv_per_s = ScoreSerializer(allow_null=True)
    played = serializers.IntegerField(help_text="Games started, but for the latest while in play.")
    won = serializers.IntegerField(help_text="Ranked or not.")
    win_rate = serializers.FloatField(help_text="From 0 to 1.")
    current_streak = serializers.IntegerField()
    longest_streak = serializers.IntegerField()
    mean_efficiency = serializers.FloatField(
        allow_null=True, help_text="Of wins, in variants that open cells; 1 is 100%."
    )
    progress = ProgressPointSerializer(
        many=True,
        help_text=f"Every ranked win, oldest first, in at most {MAX_CHART_POINTS} points.",
    )


class StatsSerializer(serializers.Serializer[Any]):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    daily_streak = DailyStreakSerializer()
    kinds = KindStatsSerializer(many=True, help_text="Each variant, level and grade played.")
