"""Decides who makes a review: the request that asks for it, or a worker."""

from datetime import timedelta
from typing import Any

from django.utils import timezone
from kombu.exceptions import OperationalError

from games.coaching.errors import ReviewUnavailable
from games.coaching.services import WORK_IN_REQUEST, write_review
from games.coaching.tasks import make_review
from games.models import Game, Review

# An Expert game, with room to spare.
MAX_SHORT_MOVES = 1000
MAX_SHORT_CELLS = 600
# A task dies with its worker, so a review that takes longer than this is asked for again.
LOST_AFTER = timedelta(minutes=2)


def review_of(game: Game) -> dict[str, Any] | None:
    """The review, or None while a worker is making it."""
    review = Review.objects.filter(game=game).first()
    if review is None:
        review, is_new = Review.objects.get_or_create(
            game=game, defaults={"content": _short_review(game)}
        )
        if is_new and review.content is None:
            _ask_worker(game)
        elif is_new:
            # PostgreSQL reorders the keys, which would give the next answer another ETag.
            review.refresh_from_db()
    elif review.content is None and _renew_if_lost(game):
        _ask_worker(game)
    content: dict[str, Any] | None = review.content
    return content


def _short_review(game: Game) -> dict[str, Any] | None:
    if game.seq > MAX_SHORT_MOVES or len(game.board) > MAX_SHORT_CELLS:
        return None
    content = write_review(game, WORK_IN_REQUEST)
    return content if content["complete"] else None


def _renew_if_lost(game: Game) -> bool:
    """Of several requests that find the task lost, this is true for one."""
    now = timezone.now()
    lost = Review.objects.filter(game=game, requested_at__lt=now - LOST_AFTER)
    return bool(lost.update(requested_at=now))


def _ask_worker(game: Game) -> None:
    try:
        make_review.delay(str(game.pk))
    except (OperationalError, OSError) as error:
        Review.objects.filter(game=game, content__isnull=True).delete()
        raise ReviewUnavailable from error
