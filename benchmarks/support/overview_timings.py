"""What `benchmarks.overview` runs inside Django."""

from collections.abc import Callable
from statistics import median
from time import process_time

from django.core.management import call_command
from django.db import connection
from django.test import Client

from accounts.models import Player
from benchmarks.support.profile_timings import won_game
from config.website import activity
from config.website.models import Activity
from games.models import Game

FEW, MANY = 1000, 1_000_000
MAX_RATIO = 2


def run() -> None:
    call_command("migrate", verbosity=0)
    players = [Player.objects.create(username=f"player{number}") for number in range(FEW)]
    Game.objects.bulk_create(
        won_game(player, kind=player.pk % 3, days_ago=player.pk % activity.DAYS, time_ms=30_000)
        for player in players
    )
    client = Client(headers={"Host": "localhost"})
    client.force_login(Player.objects.create_superuser("boss"))
    print("Processor time, in ms      the page   counting 30 days   counting today")
    few = measure(client)
    multiply_games(MANY // FEW)
    if measure(client) > MAX_RATIO * few:
        raise SystemExit(f"The page must cost at most {MAX_RATIO}× as much.")


def multiply_games(times: int) -> None:
    columns = ", ".join(field.column for field in Game._meta.concrete_fields if field.name != "id")
    with connection.cursor() as cursor:
        cursor.execute(f"""
            WITH RECURSIVE copies(n) AS (SELECT 2 UNION SELECT n + 1 FROM copies WHERE n < {times})
            INSERT INTO games_game (id, {columns})
            SELECT printf('%024x%08x', games_game.rowid, n), {columns}
            FROM games_game CROSS JOIN copies
        """)


def measure(client: Client) -> float:
    Activity.objects.all().delete()
    month, today = (ms(activity.count_unsettled_days) for _ in range(2))
    page = median(ms(lambda: client.get("/admin/")) for _ in range(9))
    games = Game.objects.count()
    counted = sum(count for day in activity.recent() for *_, count in day.games)
    if counted != games or b"Games a day" not in client.get("/admin/").content:
        raise SystemExit(f"The page must show all {games} games.")
    print(f"{games:>9,} games{page:20.0f}{month:19.0f}{today:17.0f}", flush=True)
    return page


def ms(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)
