from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Game, Status

# Far longer than a daily stays open, so that removing a try never grants another ranked one.
KEEP_UNSTARTED = timedelta(days=7)
CHUNK = 500


def remove_unstarted_games() -> int:
    """Delete old games in which nothing was ever revealed, and return how many."""
    unstarted = Game.objects.filter(
        status=Status.READY, started_at=None, created_at__lt=timezone.now() - KEEP_UNSTARTED
    )
    removed = 0
    while True:
        # Short transactions, for on SQLite every move waits behind them.
        with transaction.atomic():
            ids = list(unstarted.select_for_update().values_list("pk", flat=True)[:CHUNK])
            Game.objects.filter(pk__in=ids).delete()
        removed += len(ids)
        if len(ids) < CHUNK:
            return removed
