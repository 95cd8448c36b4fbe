"""A player's record, from one pass over their games."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby, pairwise
from statistics import fmean
from typing import NamedTuple

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from accounts.models import Player
from games.models import FINISHED, Status
from leaderboards.dailies import Streak, counted_games, daily_streak
from leaderboards.models import Score
from leaderboards.rankings import ALL_TIME, KindNames, Players, Ranking
from leaderboards.standings import bests_of
from puzzles.engine.rules.grades import KIND_GRADES
from puzzles.engine.variants import LEVEL_NAMES, VARIANTS, Measure

MAX_CHART_POINTS = 60


class Played(NamedTuple):
    """The columns of a game that statistics need."""

    status: str
    unranked_reason: str
    daily_only: bool
    seq: int
    bbbv: int
    time_ms: int
    # As text: few of them are shown, and converting them all is a third of the cost.
    finished: str


@dataclass(frozen=True)
class Point:
    """A run of ranked wins, one after another."""

    won_at: datetime
    wins: int
    mean_time_ms: int
    best_time_ms: int
    mean_bbbv_per_s: float
    best_bbbv_per_s: float


@dataclass(frozen=True)
class KindStats:
    variant: str
    level: str
    grade: str
    best_time: Score | None
    best_bbbv_per_s: Score | None
    played: int
    won: int
    win_rate: float
    current_streak: int
    longest_streak: int
    mean_efficiency: float | None
    progress: list[Point]


@dataclass(frozen=True)
class Stats:
    played: int
    won: int
    daily_streak: Streak
    kinds: list[KindStats]


def stats_of(player: Player) -> Stats:
    history = _history(player)
    players = Players.of(player.is_bot)
    rankings = [Ranking(*kind, ALL_TIME, order, players) for kind in history for order in Measure]
    bests: dict[KindNames, dict[Measure, Score]] = defaultdict(dict)
    for ranking, best in bests_of(player, rankings).items():
        bests[ranking.kind][ranking.order] = best.score
    kinds = [
        _summary(kind, history[kind], bests[kind]) for kind in sorted(history, key=_menu_order)
    ]
    return Stats(
        played=sum(kind.played for kind in kinds),
        won=sum(kind.won for kind in kinds),
        daily_streak=daily_streak(player),
        kinds=kinds,
    )


def _history(player: Player) -> dict[KindNames, list[Played]]:
    started = counted_games(player).filter(started_at__isnull=False).order_by("created_at")
    rows = started.annotate(
        finished=Cast("finished_at", TextField()),
        daily_only=Q(daily__isnull=False, ranks_everywhere=False),
    )
    history = defaultdict(list)
    for row in rows.values_list(*KindNames._fields, *Played._fields):
        history[row[:3]].append(Played._make(row[3:]))
    for games in history.values():
        # The latest may yet be won. An older one that is unfinished was walked away from.
        if games[-1].status not in FINISHED:
            games.pop()
    return {KindNames(*kind): games for kind, games in history.items() if games}


def _summary(kind: KindNames, games: list[Played], bests: dict[Measure, Score]) -> KindStats:
    won = Status.WON.value
    wins = [game for game in games if game.status == won]
    streaks = [len(list(run)) for status, run in groupby(g.status for g in games) if status == won]
    has_efficiency = wins and VARIANTS[kind.variant].opens_cells
    return KindStats(
        *kind,
        best_time=bests.get(Measure.TIME),
        best_bbbv_per_s=bests.get(Measure.BBBV_PER_S),
        played=len(games),
        won=len(wins),
        win_rate=len(wins) / len(games),
        current_streak=streaks[-1] if games[-1].status == won else 0,
        longest_streak=max(streaks, default=0),
        mean_efficiency=fmean([w.bbbv / w.seq for w in wins]) if has_efficiency else None,
        progress=_progress([win for win in wins if not (win.unranked_reason or win.daily_only)]),
    )


def _progress(wins: list[Played]) -> list[Point]:
    """A point a win at first; then a point for each of so many equal runs of them."""
    if not wins:
        return []
    wins = sorted(wins, key=lambda win: win.finished)
    points = min(len(wins), MAX_CHART_POINTS)
    edges = (len(wins) * point // points for point in range(points + 1))
    return [_point(wins[start:end]) for start, end in pairwise(edges)]


def _point(wins: list[Played]) -> Point:
    times = [win.time_ms for win in wins]
    speeds = [1000 * win.bbbv / win.time_ms for win in wins]
    won_at = datetime.fromisoformat(wins[-1].finished).replace(tzinfo=UTC)
    return Point(won_at, len(wins), round(fmean(times)), min(times), fmean(speeds), max(speeds))


def _menu_order(kind: KindNames) -> tuple[int, int, int]:
    return (
        list(VARIANTS).index(kind.variant),
        LEVEL_NAMES.index(kind.level),
        ["", *KIND_GRADES].index(kind.grade),
    )
