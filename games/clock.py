"""A game's clock. It runs on the wall clock, which all servers share but which can be set back.

A step back shows in two ways. A batch arrives earlier than the one before it. Or, on the machine
that started the game, the wall clock has lost against the monotonic one, which nobody can set.
"""

import time
from datetime import datetime
from pathlib import Path

from games.models import Game, Status, Unranked

# Servers that are kept in time differ by far less.
TOLERANCE_MS = 500

# Monotonic readings compare only within one boot of one machine, which only Linux names.
_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
BOOT = _BOOT_ID.read_text().strip() if _BOOT_ID.exists() else ""


def start(game: Game, now: datetime) -> None:
    game.started_at = now
    # Here and in `_has_lost_time`, the order of the readings makes a delay between them harmless.
    wall, steady = time.time(), time.monotonic()
    game.clock_mark = f"{BOOT} {round(1000 * (wall - steady))}"


def record_batch(game: Game, now: datetime) -> None:
    """Move the clock on to a batch's arrival, and unrank the game if time has run backwards."""
    if game.started_at is None:
        return
    run_ms = game.run_ms(now)
    is_early = run_ms < game.moved_ms - TOLERANCE_MS
    if is_early or (game.status == Status.WON and _has_lost_time(game)):
        game.unrank(Unranked.CLOCK_STEPPED)
    game.moved_ms = max(game.moved_ms, run_ms)


def _has_lost_time(game: Game) -> bool:
    boot, _, offset_ms = game.clock_mark.partition(" ")
    if not boot or boot != BOOT:
        return False
    steady, wall = time.monotonic(), time.time()
    return 1000 * (wall - steady) < int(offset_ms) - TOLERANCE_MS


def pause(game: Game, now: datetime) -> None:
    game.paused_at = game.paused_at or now


def resume(game: Game, now: datetime) -> None:
    stopped_at_ms = game.elapsed_ms(now)
    game.paused_at = None
    game.paused_ms += max(0, game.run_ms(now) - stopped_at_ms)
