from typing import Any

from rest_framework import serializers

from common.api import PageField
from games.models import Unranked
from leaderboards.api.requests import OUTCOMES, MonthField
from leaderboards.api.responses.common import (
    BlankAsNull,
    DailyStreakSerializer,
    KindSerializer,
    PlacingSerializer,
)
from leaderboards.dailies import Tries
from puzzles.api import LEVEL_NAMES, VARIANT_NAMES


class DailyStandingSerializer(serializers.Serializer[Tries]):
    """The caller's first win at a daily, else their game in play, else their last game."""

    status = serializers.ChoiceField(OUTCOMES, source="outcome")
    tries = serializers.IntegerField(source="count")
    game = serializers.UUIDField(source="game.id", allow_null=True)
    time_ms = serializers.IntegerField(source="win.time_ms", allow_null=True, help_text="Of a win.")
    bbbv_per_s = serializers.FloatField(
        source="win.bbbv_per_s", allow_null=True, help_text="Of a win."
    )
    unranked_reason = BlankAsNull(Unranked.choices, source="game.unranked_reason")


class DailySerializer(KindSerializer):
    url = PageField()
    par_ms = serializers.IntegerField(
        allow_null=True, help_text="An estimate of a good player's time. Null until it is made."
    )
    total = serializers.IntegerField(help_text="How many players are listed in its ranking.")
    standing = DailyStandingSerializer(source="tries")
    placing = PlacingSerializer(allow_null=True, help_text="Null without a ranked win.")


class DailiesSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    closes_at = serializers.DateTimeField()
    closed = serializers.BooleanField()
    today = serializers.DateField()
    first_day = serializers.DateField(help_text="Where the archive begins.")
    next_day_at = serializers.DateTimeField(help_text="When tomorrow's dailies open.")
    streak = DailyStreakSerializer()
    streak_needs = serializers.DateField(
        source="streak.needs",
        allow_null=True,
        help_text="The day whose daily must be won to keep the streak. That is "
        "today or, until it closes, a missed yesterday. Null with no streak or after a win today.",
    )
    dailies = DailySerializer(many=True)


class DailyResultSerializer(serializers.Serializer[Any]):
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    standing = DailyStandingSerializer(source="tries")


class CalendarDaySerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    results = DailyResultSerializer(many=True, help_text="The dailies that the caller has tried.")


class CalendarSerializer(serializers.Serializer[Any]):
    month = MonthField()
    first_day = serializers.DateField(help_text="Where the archive begins.")
    today = serializers.DateField()
    days = CalendarDaySerializer(many=True, help_text="Those of the month that have had dailies.")
