from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from common.chunks import delete_in_chunks
from games.models import Game, IdempotencyKey, Status
from puzzles.models import Puzzle
from puzzles.pool.shelves import discard_dealt

# Far longer than a daily stays open, so that removing a try never grants another ranked one.
KEEP_UNSTARTED = timedelta(days=7)
KEEP_KEYS = timedelta(days=7)
CHUNK = 500


def remove_unstarted_games() -> int:
    """Delete old games in which nothing was ever revealed, and return how many."""
    unstarted = Game.objects.filter(
        status=Status.READY, started_at=None, created_at__lt=timezone.now() - KEEP_UNSTARTED
    )
    return delete_in_chunks(unstarted, CHUNK, _delete_with_boards)


def _delete_with_boards(games: QuerySet[Game]) -> None:
    puzzles = [pk for pk in games.values_list("puzzle", flat=True) if pk]
    games.delete()
    discard_dealt(puzzles)


def forget_old_keys() -> int:
    old = IdempotencyKey.objects.filter(created_at__lt=timezone.now() - KEEP_KEYS)
    return delete_in_chunks(old, CHUNK)


def remove_unused_boards(**which: object) -> int:
    """Delete the boards that neither a design nor a game holds any longer."""
    states = [Puzzle.State.DRAFT, Puzzle.State.DESIGN]
    unused = Puzzle.objects.filter(state__in=states, design=None, drafts=None, games=None)
    return delete_in_chunks(unused.filter(**which), CHUNK)
