"""Noticing a first try at a daily that followed other tries from the same address.

The hash takes in the daily as well, so rows cannot be linked from one board to another.
"""

from datetime import timedelta

from django.utils.crypto import salted_hmac

from common.chunks import delete_in_chunks
from games import access
from games.fairplay.models import DailyTry
from games.fairplay.signs import SUSPECT_POINTS, Signal
from games.models import Game

KEEP_AFTER_CLOSE = timedelta(days=7)


def note_try(game: Game, address: str) -> None:
    if game.daily and access.is_daily_open(game.daily):
        text = f"{game.daily} {game.variant} {game.level} {address}"
        DailyTry.objects.create(
            game_id=game.pk,
            daily=game.daily,
            address=salted_hmac("daily try", text, algorithm="sha256").hexdigest(),
            created_at=game.created_at,
        )


def address_signal(game: Game) -> Signal | None:
    """A try that began during this one counts too: a game can be opened, and played later."""
    own = DailyTry.objects.filter(game_id=game.pk).first() if game.first_try else None
    if own is None:
        return None
    before = DailyTry.objects.filter(address=own.address, created_at__lte=game.finished_at)
    others = before.exclude(game_id=game.pk).count()
    meaning = "Other tries at this daily from the same address. Households and schools share one."
    return Signal("address", others, SUSPECT_POINTS, meaning) if others else None


def forget_addresses() -> int:
    old = DailyTry.objects.filter(daily__lt=access.first_open_day() - KEEP_AFTER_CLOSE)
    return delete_in_chunks(old, 500)
