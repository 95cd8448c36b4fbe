"""What `benchmarks.rankings` runs inside Django. Each size has a schema of its own."""

from collections.abc import Callable
from functools import partial
from itertools import count, islice
from statistics import median
from time import perf_counter
from typing import Any

from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from accounts.tokens import issue_token
from benchmarks.support.ranking_data import load
from games.models import Game, Status
from leaderboards import scores, tallies
from leaderboards.api.requests import write_cursor
from leaderboards.models import Best
from leaderboards.rankings import ALL_TIME, ONE_DAY, Period, Players, Ranking, Span
from puzzles.engine.variants import Measure
from puzzles.models import today

SCORES_A_PLAYER = {"small": 1, "large": 10}
ROUNDS = 60
LONG_HISTORY = 50_000

MAX_RATIO = 2
MAX_MS = 50

KIND = {"variant": "tametsi", "level": "intermediate", "grade": "medium"}
Job = Callable[[], object]


def run(players: int) -> None:
    for schema, each in SCORES_A_PLAYER.items():
        began = perf_counter()
        with connection.cursor() as cursor:
            cursor.execute(f"CREATE SCHEMA {schema}")
        use(schema)
        call_command("migrate", verbosity=0)
        load(players, players * each)
        rows, seconds = Best.objects.count(), perf_counter() - began
        print(f"{players * each:,} scores: {rows:,} rows in rankings, loaded in {seconds:.0f} s")
        print(f"  {stored_bytes() // (players * each):,} bytes a score, with its ranking rows")

    print(f"\nMedian of {ROUNDS}, in ms{'':<37}{'small':>8}{'large':>8}{'ratio':>8}")
    yesterday = today() - ONE_DAY
    pages = [
        compare(f"{name}, {place}", partial(first_page, span, query, depth))
        for name, span, query in (
            ("All time", ALL_TIME, ""),
            ("A day", Span.around(Period.DAY, yesterday), f"period=day&date={yesterday}"),
            ("A daily", Span.of_daily(yesterday), f"daily={yesterday}"),
        )
        for place, depth in (("halfway down", 0.5), ("last", 1))
    ]
    pages.append(compare("A page of 100, nine tenths down", deep_page))
    compare("For contrast: counting every row ahead", plain_count)
    compare("Recording a win that is a new best", partial(recorder, "improver", 3000))
    compare("Recording any other win", partial(recorder, "steady", 0))
    time_long_history()
    if any(large > MAX_RATIO * small or large > MAX_MS for small, large in pages):
        raise SystemExit(f"A page must cost at most {MAX_RATIO}× as much, and under {MAX_MS} ms.")


def stored_bytes() -> int:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_total_relation_size('leaderboards_score')"
            " + pg_total_relation_size('leaderboards_best')"
        )
        return int(cursor.fetchone()[0])


def use(schema: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SET search_path TO {schema}")


def milliseconds(job: Job) -> float:
    began = perf_counter()
    job()
    return 1000 * (perf_counter() - began)


def compare(name: str, prepare: Callable[[], tuple[Job, str]]) -> tuple[float, float]:
    """The sizes take turns, so that a busy machine slows both alike."""
    jobs, notes = {}, {}
    for schema in SCORES_A_PLAYER:
        use(schema)
        jobs[schema], notes[schema] = prepare()
    times: dict[str, list[float]] = {schema: [] for schema in jobs}
    for _ in range(ROUNDS):
        for schema, job in jobs.items():
            use(schema)
            times[schema].append(milliseconds(job))
    small, large = map(median, times.values())
    note = " and ".join(filter(None, notes.values()))
    print(f"{name:<56}{small:8.1f}{large:8.1f}{large / small:8.2f}  {note}")
    return small, large


def reader(player: Player, path: str) -> Callable[[], Any]:
    client = Client(
        headers={"Host": "localhost", "Authorization": f"Bearer {issue_token(player)[1]}"}
    )
    return lambda: client.get(f"/api/v1/{path}").json()


def ranking_of(span: Span) -> Ranking:
    return Ranking(**KIND, span=span, order=Measure.BBBV_PER_S, players=Players.HUMANS, nf=False)


def row_at(span: Span, depth: float) -> tuple[Best, int]:
    rows = tallies.listed_in(ranking_of(span).key).order_by("cost", "won_at", "score_id")
    rank = max(1, round(rows.count() * depth))
    return rows[rank - 1], rank


def first_page(span: Span, query: str, depth: float) -> tuple[Job, str]:
    best, rank = row_at(span, depth)
    read = reader(best.player, f"leaderboards/{KIND['variant']}/{KIND['level']}/?{query}")
    if read()["me"]["rank"] != rank:
        raise SystemExit(f"The answer's rank is not {rank}, which sorting gives.")
    return read, f"rank {rank:,}"


def deep_page() -> tuple[Job, str]:
    best, rank = row_at(ALL_TIME, 0.9)
    query = f"page_size=100&cursor={write_cursor(ranking_of(ALL_TIME), best.position)}"
    read = reader(best.player, f"leaderboards/{KIND['variant']}/{KIND['level']}/?{query}")
    if read()["results"][0]["rank"] != rank + 1:
        raise SystemExit(f"The page does not begin at {rank + 1}.")
    return read, f"from {rank + 1:,}"


def plain_count() -> tuple[Job, str]:
    best, _ = row_at(ALL_TIME, 1)
    return tallies.listed_in(best.ranking).filter(tallies.before(best.position)).count, ""


def won_game(player: Player, time_ms: int) -> Game:
    now = timezone.now()
    figures = {"time_ms": time_ms, "bbbv": 64, "bbbv_solved": 64, "seq": 90, "mines": 40}
    return Game(
        player=player, status=Status.WON, started_at=now, finished_at=now, **KIND, **figures
    )


def recorder(username: str, faster_by_ms: int) -> tuple[Job, str]:
    player = Player.objects.create(username=username)
    times = islice(count(200_000, -faster_by_ms), ROUNDS)
    games = iter(Game.objects.bulk_create(won_game(player, time_ms) for time_ms in times))
    return transaction.atomic(lambda: scores.record_win(next(games))), ""


def time_long_history() -> None:
    player = Player.objects.create(username="veteran")
    games = (won_game(player, 30_000 + number) for number in range(LONG_HISTORY))
    Game.objects.bulk_create(games, batch_size=2000)
    derived = milliseconds(partial(scores.rebuild, player.pk))
    again = milliseconds(partial(scores.rebuild, player.pk))
    read = reader(player, "me/stats/")
    if read()["won"] != LONG_HISTORY:
        raise SystemExit("The statistics miss some games.")
    stats = median(milliseconds(read) for _ in range(5))
    print(f"\nOne player with {LONG_HISTORY:,} ranked wins, at the larger size:")
    print(f"statistics {stats:.0f} ms; deriving their rows {derived:.0f} ms, again {again:.0f} ms")
