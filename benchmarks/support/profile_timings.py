"""What `benchmarks.profiles` runs inside Django.

Both players spread their wins over the same year and the same kinds of board. A tenth of the wins
are dailies, as far as there are dailies to win.
"""

from collections.abc import Iterator
from datetime import timedelta
from random import Random
from statistics import median
from time import perf_counter

from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from games.models import Game, Status
from leaderboards import scores
from puzzles.engine.variants import QUICK_DAILY_KINDS
from puzzles.models import today

FEW_WINS = 500
DAYS = 365
ROUNDS = 40
MAX_RATIO = 2

REQUESTS = {
    "Bests, ranks and streak": "",
    "Progress": "progress/?variant=tametsi&level=beginner",
    "Finished games": "games/?page_size=15",
}


def run(many_wins: int) -> None:
    call_command("migrate", verbosity=0)
    players = [make_player(wins) for wins in (FEW_WINS, many_wins)]
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    print(
        f"\n{connection.vendor:<12}median of {ROUNDS}, in ms{FEW_WINS:>16,}{many_wins:>8,}   ratio"
    )
    ratio = whole_page(players)

    print("While a record is an open daily's")
    for player in players:
        record = won_game(player, 0, days_ago=0, time_ms=1000)
        record.daily = today()
        record.save()
        scores.record_win(record)
    if max(ratio, whole_page(players)) > MAX_RATIO:
        raise SystemExit(f"A profile must cost at most {MAX_RATIO}× as much.")


def whole_page(players: list[Player]) -> float:
    parts = [compare(name, path, players) for name, path in REQUESTS.items()]
    few, many = map(sum, zip(*parts, strict=True))
    report("The whole page", few, many)
    return float(many / few)


def make_player(wins: int) -> Player:
    player = Player.objects.create(username=f"wins{wins}")
    Game.objects.bulk_create(history(player, wins), batch_size=2000)
    scores.rebuild(player.pk)
    return player


def history(player: Player, wins: int) -> Iterator[Game]:
    random = Random(wins)
    dailies = set()
    for _ in range(wins):
        kind, days_ago = random.randrange(len(QUICK_DAILY_KINDS)), 2 + random.randrange(DAYS)
        game = won_game(player, kind, days_ago, random.randrange(20_000, 90_000))
        if random.random() < 0.1 and (kind, days_ago) not in dailies:
            dailies.add((kind, days_ago))
            game.daily = game.created_at.date()
        yield game


def won_game(player: Player, kind: int, days_ago: int, time_ms: int) -> Game:
    variant, level, grade = QUICK_DAILY_KINDS[kind]
    at = timezone.now() - timedelta(days=days_ago)
    return Game(
        **{"variant": variant.name, "level": level.name, "grade": grade.value},
        **{"created_at": at, "started_at": at, "finished_at": at, "time_ms": time_ms},
        **{"player": player, "status": Status.WON, "mines": 10, "bbbv": 30, "seq": 40},
    )


def compare(name: str, path: str, players: list[Player]) -> tuple[float, float]:
    """The players take turns, so that a busy machine slows both alike."""
    client = Client(headers={"Host": "localhost"})
    times: dict[Player, list[float]] = {player: [] for player in players}
    for _ in range(ROUNDS):
        for player in players:
            began = perf_counter()
            answer = client.get(f"/api/v1/players/{player.username}/{path}").json()
            times[player].append(1000 * (perf_counter() - began))
            if not (answer.get("bests") or answer.get("results")):
                raise SystemExit(f"{name}: the answer is empty: {answer}")
    few, many = map(median, times.values())
    report(name, few, many)
    return few, many


def report(name: str, few: float, many: float) -> None:
    print(f"{name:<40}{few:8.1f}{many:8.1f}{many / few:8.2f}")
