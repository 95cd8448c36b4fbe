"""What `benchmarks.long_writes` runs inside Django."""

import gc
from collections.abc import Callable
from random import Random
from time import perf_counter, thread_time
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from accounts import pending, services
from accounts.models import Player
from benchmarks.support.profile_timings import history
from games import moderation
from games.models import Batch, Game
from leaderboards import scores
from puzzles.models import Puzzle

PASSWORD = "long enough"
BATCHES_A_WIN = 1
SAMPLE_SECONDS = 8


def time_changes(wins: int) -> None:
    call_command("migrate", verbosity=0)
    services.register(None, "ada", PASSWORD)
    player = services.register(None, "bea", PASSWORD)
    games = Game.objects.bulk_create(history(player, wins), batch_size=2000)
    batches = (
        Batch(game=game, seq=seq, elapsed_ms=0, moves=[])
        for game in games
        for seq in range(BATCHES_A_WIN)
    )
    Batch.objects.bulk_create(batches, batch_size=2000)
    del games
    scores.rebuild(player.pk)
    record = player.games.filter(daily=None).earliest("time_ms")
    gc.freeze()  # as `serve` does

    print(f"\n{wins:,} wins: transactions, the longest in ms (its processor time)")
    # One history serves for all, since each change is only begun.
    pending.REQUEST_SECONDS = SAMPLE_SECONDS
    row = Player.objects.filter(pk=player.pk)
    measure("Voiding a record", lambda: moderation.void(record))
    measure("Barring", lambda: services.set_barred(player, True))
    row.update(pending="", is_guest=True)
    player.bests.update(listed=False)
    measure("Signing in", lambda: services.sign_in(row.get(), "ada", PASSWORD))
    row.update(pending="", heir=None)
    measure("Deleting", lambda: services.delete_account(player))


def measure(name: str, change: Callable[[], object]) -> None:
    """From each BEGIN to the end of its COMMIT."""
    database: Any = connection
    begin, commit = database._start_transaction_under_autocommit, database._commit
    held: list[tuple[float, float]] = []

    def noting_begin() -> None:
        begin()
        held.append((perf_counter(), thread_time()))

    def noting_commit() -> None:
        commit()
        held[-1] = perf_counter() - held[-1][0], thread_time() - held[-1][1]

    database._start_transaction_under_autocommit, database._commit = noting_begin, noting_commit
    change()
    database._start_transaction_under_autocommit, database._commit = begin, commit
    longest, computing = (1000 * max(each) for each in zip(*held, strict=True))
    print(f"{name:<20}{len(held):8}{longest:8.0f} ({computing:.0f})", flush=True)


def store_large_levels(count: int) -> None:
    """Each holds twice the largest upload, as the short lists that cost most once parsed."""
    call_command("migrate", verbosity=0)
    random = Random(0)
    points = [[random.randrange(99), 0.5] for _ in range(settings.MAX_FILE_BYTES // 11)]
    level = {"state": Puzzle.State.SHARED, "variant": "tessera", "level": "custom", "bbbv": 1}
    for _ in range(count):
        Puzzle.objects.create(**level, shape=points, proof=points)
