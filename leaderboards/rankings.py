"""Which rankings there are, and which of them a win counts in."""

from calendar import monthrange
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils import timezone

from leaderboards.models import Score
from puzzles.engine.variants import VARIANTS, Measure
from puzzles.models import closes_at, day_start

ONE_DAY = timedelta(days=1)


def day_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def month_around(day: date) -> tuple[date, date]:
    _, length = monthrange(day.year, day.month)
    return day.replace(day=1), day.replace(day=length)


class Period(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"


class Players(StrEnum):
    HUMANS = "humans"
    BOTS = "bots"

    @classmethod
    def of(cls, is_bot: bool) -> "Players":
        return cls.BOTS if is_bot else cls.HUMANS


class Span(NamedTuple):
    """The wins that a ranking takes: those of a period, or those on one day's daily."""

    period: Period | None  # None for a daily
    first_day: date | None  # None for all time
    last_day: date | None

    @classmethod
    def around(cls, period: Period, day: date) -> "Span":
        match period:
            case Period.DAY:
                return cls(period, day, day)
            case Period.WEEK:
                monday = day - day.weekday() * ONE_DAY
                return cls(period, monday, monday + 6 * ONE_DAY)
            case Period.MONTH:
                return cls(period, *month_around(day))
            case Period.ALL:
                return ALL_TIME

    @classmethod
    def of_daily(cls, day: date) -> "Span":
        return cls(None, day, day)

    @property
    def daily(self) -> date | None:
        return None if self.period else self.first_day

    @property
    def closes_at(self) -> datetime | None:
        if self.last_day is None:
            return None
        return day_start(self.last_day + ONE_DAY) if self.period else closes_at(self.last_day)

    @property
    def closed(self) -> bool:
        return self.closes_at is not None and self.closes_at <= timezone.now()


ALL_TIME = Span(Period.ALL, None, None)


class KindNames(NamedTuple):
    """A kind of board as rows name it. It may be custom or have no grade, unlike a `Kind`."""

    variant: str
    level: str
    grade: str


RANKED_KINDS = [
    KindNames(variant.name, level.name, str(grade))
    for variant in VARIANTS.values()
    for level in variant.levels
    for grade in variant.grades_at(level) or [""]
]


class Ranking(NamedTuple):
    variant: str
    level: str
    grade: str
    span: Span
    order: Measure
    players: Players
    nf: bool = False

    @property
    def kind(self) -> KindNames:
        return KindNames(self.variant, self.level, self.grade)

    @property
    def path(self) -> str:
        """Of its page on the site."""
        span = self.span
        query = {
            **self.kind._asdict(),
            "daily": span.daily,
            "period": span.period,
            "date": span.period and span.first_day,
            "order": self.order,
            "players": self.players is Players.BOTS and self.players,
            "nf": self.nf and "true",
        }
        return f"/leaderboards?{urlencode({name: part for name, part in query.items() if part})}"

    @property
    def key(self) -> str:
        """How rows name their ranking, such as `tametsi expert medium week 2026-01-05 time`."""
        words = (
            self.variant,
            self.level,
            # A day has one daily for each variant and level, whatever its grade.
            self.grade if self.span.period else "daily",
            self.span.period,
            self.span.first_day,
            self.order,
            self.nf and "nf",
            self.players is Players.BOTS and self.players,
        )
        return " ".join(str(word) for word in words if word)


def keys_of(score: Score, order: Measure, players: Players) -> tuple[str, ...]:
    """Every ranking by this measure that the score counts in."""
    everything = Ranking(score.variant, score.level, score.grade, ALL_TIME, order, players)
    day = None if score.is_daily_only else day_of(score.won_at)
    return _keys(everything, day, score.daily, score.nf)


@lru_cache(maxsize=1024)  # a long history asks for the same few many times in a row
def _keys(everything: Ranking, day: date | None, daily: date | None, nf: bool) -> tuple[str, ...]:
    spans = [Span.around(period, day) for period in Period] if day else []
    if daily:
        spans.append(Span.of_daily(daily))
    return tuple(
        everything._replace(span=span, nf=only_nf).key for span in spans for only_nf in {False, nf}
    )
