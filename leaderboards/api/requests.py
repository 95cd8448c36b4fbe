"""A cursor names the last row of a page. It is signed, and good for its own ranking only."""

from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.core.signing import BadSignature, Signer
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from leaderboards.dailies import Outcome
from leaderboards.errors import NoSuchRanking
from leaderboards.models import Position
from leaderboards.rankings import Period, Players, Ranking, Span
from puzzles.api import GRADES, LEVEL_NAMES, MEASURES, VARIANT_NAMES
from puzzles.engine.variants import VARIANTS, Measure
from puzzles.models import today
from puzzles.translating import translate

OUTCOMES = [outcome.value for outcome in Outcome]
PERIODS = [period.value for period in Period]
PLAYER_GROUPS = [players.value for players in Players]


@extend_schema_field({"type": "string", "pattern": r"^\d{4}-\d{2}$"})
class MonthField(serializers.DateField):
    def __init__(self, **options: Any) -> None:
        super().__init__(input_formats=["%Y-%m"], **options)

    def to_representation(self, value: date) -> str:
        return value.isoformat()[:7]


def write_cursor(ranking: Ranking, position: Position) -> str:
    cost, won_at, game_id = position
    return _signer(ranking).sign_object([cost, won_at.isoformat(), game_id.hex])


def read_cursor(ranking: Ranking, cursor: str) -> Position:
    try:
        cost, won_at, game_id = _signer(ranking).unsign_object(cursor)
    except BadSignature:
        raise ValidationError({"cursor": _("Use a `next` link as it was given.")}) from None
    return Position(cost, datetime.fromisoformat(won_at), UUID(game_id))


def _signer(ranking: Ranking) -> Signer:
    return Signer(salt=f"leaderboards {ranking.key}", sep=".")


MAX_PAGE_SIZE = 100
MAX_NAME_LENGTH = 256
EARLIEST = date(2000, 1, 1)


class DayUpToToday(serializers.DateField):
    def to_internal_value(self, value: date | str) -> date:
        day = super().to_internal_value(value)
        if not EARLIEST <= day <= today():
            raise ValidationError(
                _("Give a day from {earliest} to today, {today}.").format(
                    earliest=EARLIEST, today=today()
                )
            )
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
    following = serializers.BooleanField(
        default=False,
        help_text="Only the caller and those they follow, ranked among themselves. Needs a token.",
    )
    player = serializers.CharField(
        max_length=MAX_NAME_LENGTH,
        required=False,
        help_text="A name: `results` holds only this player's row, if they have one.",
    )
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=25)
    cursor = serializers.CharField(max_length=256, required=False, help_text="From `next`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "daily" in attrs and "period" in attrs:
            raise ValidationError({"period": _("Give either `daily` or `period`, not both.")})
        if "date" in attrs and attrs.get("period", Period.ALL) == Period.ALL:
            raise ValidationError({"date": _("It needs a `period` of day, week or month.")})
        return attrs


class DailiesQuery(serializers.Serializer[Any]):
    date = serializers.DateField(required=False, help_text="Today by default.")


class CalendarQuery(serializers.Serializer[Any]):
    month = MonthField(required=False, help_text="Such as 2026-03; this month by default.")


class SearchQuery(serializers.Serializer[Any]):
    search = serializers.CharField(max_length=MAX_NAME_LENGTH, allow_blank=True, default="")


class ProgressQuery(serializers.Serializer[Any]):
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES, required=False, help_text="The level's by default.")
    order = serializers.ChoiceField(MEASURES, required=False, help_text="The variant's by default.")
    period = serializers.ChoiceField(PERIODS, default=Period.DAY.value, help_text="In UTC.")


def read_ranking(variant_name: str, level_name: str, query: dict[str, Any]) -> Ranking:
    """The ranking that a validated query names, with its defaults filled in."""
    variant = VARIANTS.get(variant_name)
    level = variant.level(level_name) if variant else None
    if variant is None or level is None:
        raise NoSuchRanking
    grades = variant.grades_at(level)
    if "grade" in query and not grades:
        raise ValidationError(
            {"grade": _("{variant} has no grades.").format(variant=translate(variant.title))}
        )
    if "daily" in query:
        usual = variant.daily_grade(level) if variant.guaranteed else None
        if usual is None:
            raise ValidationError(
                {
                    "daily": _("{variant} has no dailies at this level.").format(
                        variant=translate(variant.title)
                    )
                }
            )
        if query.get("grade", usual) != usual:
            raise ValidationError(
                {"grade": _("This level's dailies are {usual}.").format(usual=usual)}
            )
        grade, span = usual.value, Span.of_daily(query["daily"])
    else:
        grade = query.get("grade", level.default_grade.value if grades else "")
        # A grade that the level lacks has an empty ranking, as in version 1.0.
        span = Span.around(Period(query.get("period", Period.ALL)), query.get("date", today()))
    order = Measure(query.get("order", variant.ranked_by))
    players = Players(query["players"])
    return Ranking(variant.name, level.name, grade, span, order, players, query.get("nf", False))
