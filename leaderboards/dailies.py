"""How a player has done at the dailies."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from django.db.models import Min, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from common.rows import snapshot
from games.models import Game, Source, Status
from leaderboards import tallies
from leaderboards.errors import OutsideArchive
from leaderboards.rankings import ONE_DAY, Players, Ranking, Span, month_around
from leaderboards.standings import Placing, bests_of, placing_of
from puzzles.dailies.scheduling import dailies_on, first_day, kinds_on
from puzzles.models import closes_at, day_start, today


class Outcome(StrEnum):
    NOT_PLAYED = "not_played"
    IN_PLAY = "in_play"
    LOST = "lost"
    WON = "won"


@dataclass(frozen=True)
class Tries:
    """One player's games at one daily, oldest first."""

    games: list[Game]

    @property
    def count(self) -> int:
        return len(self.games)

    @property
    def game(self) -> Game | None:
        """The one that speaks for them: their first win, else the one in play, else the last."""
        first_try_first = sorted(self.games, key=lambda game: not game.first_try)
        wins = (game for game in first_try_first if game.status == Status.WON)
        # Signing in can bring two unfinished tries together, and the first try may be the younger.
        unfinished = (game for game in first_try_first if not game.is_finished)
        last = self.games[-1] if self.games else None
        return next(wins, None) or next(unfinished, last)

    @property
    def win(self) -> Game | None:
        return self.game if self.outcome is Outcome.WON else None

    @property
    def outcome(self) -> Outcome:
        if self.game is None:
            return Outcome.NOT_PLAYED
        if self.game.status == Status.WON:
            return Outcome.WON
        return Outcome.LOST if self.game.is_finished else Outcome.IN_PLAY


@dataclass(frozen=True)
class Streak:
    current: int = 0
    longest: int = 0
    won_today: bool = False
    # The day whose daily must be won next to keep it, if that day has begun.
    needs: date | None = None


@dataclass(frozen=True)
class DailyStanding:
    variant: str
    level: str
    grade: str
    path: str
    par_ms: int | None
    total: int
    tries: Tries
    placing: Placing | None


@dataclass(frozen=True)
class Day:
    first_day: date
    today: date
    date: date
    next_day_at: datetime
    closes_at: datetime
    closed: bool
    streak: Streak
    dailies: list[DailyStanding]


@dataclass(frozen=True)
class DailyResult:
    variant: str
    level: str
    tries: Tries


@dataclass(frozen=True)
class CalendarDay:
    date: date
    results: list[DailyResult]


@dataclass(frozen=True)
class Calendar:
    month: date
    first_day: date
    today: date
    days: list[CalendarDay]


def counted_games(player: Player) -> QuerySet[Game]:
    """Those that count in statistics and streaks: no lesson, import or rest of a lost game."""
    return player.games.exclude(source__in=[Source.COLLECTION, Source.CARRIED_ON, Source.IMPORTED])


def day_for(player: Player | None, day: date) -> Day:
    oldest, newest = _archive_reaching(day, day)
    # This makes any quick board that the day lacks. A slow one is listed unmade.
    pars = {(each.variant, each.level): each.puzzle.par_ms for each in dailies_on(day)}
    span = Span.of_daily(day)
    players = Players.of(player is not None and player.is_bot)
    rankings = [
        Ranking(variant.name, level.name, grade.value, span, variant.ranked_by, players)
        for variant, level, grade in kinds_on(day)
    ]
    tried = _games_by_daily(player, day, day)[day]
    with snapshot():
        bests = bests_of(player, rankings) if player else {}
        standings = [
            DailyStanding(
                ranking.variant,
                ranking.level,
                ranking.grade,
                path=f"/play/{ranking.variant}/{ranking.level}?daily={day}",
                par_ms=pars.get((ranking.variant, ranking.level)),
                total=tallies.total(ranking.key),
                tries=Tries(tried[ranking.variant, ranking.level]),
                placing=placing_of(best, best.position) if (best := bests.get(ranking)) else None,
            )
            for ranking in rankings
        ]
    return Day(
        date=day,
        first_day=oldest,
        today=newest,
        next_day_at=day_start(newest + ONE_DAY),
        closes_at=closes_at(day),
        closed=span.closed,
        streak=daily_streak(player) if player else Streak(),
        dailies=standings,
    )


def calendar_for(player: Player | None, month: date) -> Calendar:
    first, last = month_around(month)
    oldest, newest = _archive_reaching(first, last)
    first, last = max(first, oldest), min(last, newest)
    tried = _games_by_daily(player, first, last)
    days = (first + offset * ONE_DAY for offset in range((last - first).days + 1))
    results = [
        CalendarDay(day, [DailyResult(*kind, Tries(games)) for kind, games in tried[day].items()])
        for day in days
    ]
    return Calendar(month, oldest, newest, results)


def daily_streak(player: Player) -> Streak:
    """Days in a row on which the player won a daily, at any try, before it closed."""
    first_wins = (
        counted_games(player)
        .filter(daily__isnull=False, status=Status.WON)
        .values_list("daily")
        .annotate(Min("finished_at"))
        .order_by("daily")
    )
    run = longest = 0
    last = None
    for day, won_at in first_wins:
        if day and won_at < closes_at(day):
            run = run + 1 if last == day - ONE_DAY else 1
            longest, last = max(longest, run), day
    if last is None or timezone.now() >= closes_at(last + ONE_DAY):
        return Streak(longest=longest)
    if last == today():
        return Streak(run, longest, won_today=True)
    return Streak(run, longest, needs=last + ONE_DAY)


def _archive_reaching(first: date, last: date) -> tuple[date, date]:
    """The archive's oldest and newest days. It must hold at least one of the days asked for."""
    oldest, newest = first_day(), today()
    if last < oldest or first > newest:
        raise OutsideArchive(
            _("The dailies run from {oldest} to today, {newest}.").format(
                oldest=oldest, newest=newest
            )
        )
    return oldest, newest


def _games_by_daily(
    player: Player | None, first: date, last: date
) -> dict[date | None, dict[tuple[str, str], list[Game]]]:
    tried: dict[date | None, dict[tuple[str, str], list[Game]]]
    tried = defaultdict(lambda: defaultdict(list))
    if player:
        games = counted_games(player).filter(daily__range=(first, last))
        for game in sorted(games.defer("layout", "shown"), key=lambda game: game.created_at):
            tried[game.daily][game.variant, game.level].append(game)
    return tried
