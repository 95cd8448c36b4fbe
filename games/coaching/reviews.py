"""Decides who makes a review: the request that asks for it, or a worker."""

from datetime import timedelta
from http import HTTPStatus
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from kombu.exceptions import OperationalError
from rest_framework.exceptions import APIException, Throttled

from accounts.models import Player
from games.coaching.services import WORK_IN_REQUEST, as_columns, write_review
from games.coaching.tasks import make_review
from games.models import Game, Review
from puzzles.engine.coach import COACH_VERSION


class ReviewUnavailable(APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "review_unavailable"
    default_detail = _("A long review cannot be made just now. Try again shortly.")
    wait = 30


class TooManyReviews(Throttled):
    default_detail = _("Other long reviews that you asked for are still being made.")

    def __init__(self) -> None:
        super().__init__(wait=10)


# An Expert game, with room to spare.
MAX_SHORT_MOVES = 1000
MAX_SHORT_CELLS = 600
# How many reviews may wait for a worker.
MAX_WAITING_EACH = 2
MAX_WAITING = 20
# A task dies with its worker, so a review that takes longer than this is asked for again.
LOST_AFTER = timedelta(minutes=2)
# By now nobody is asking for it any more, and it gives up its place.
FORGOTTEN_AFTER = timedelta(minutes=10)


class Asker(NamedTuple):
    """Whose allowance a long review counts against: a player's, or else an address's."""

    player: Player | None = None
    address: str = ""

    @property
    def columns(self) -> dict[str, Any]:
        if self.player:
            return {"requested_by": self.player}
        return {"requested_from": salted_hmac("review", self.address).hexdigest()}


ANYONE = Asker()


def review_of(game: Game, asker: Asker = ANYONE) -> dict[str, Any] | None:
    """The review as it is stored, in no language yet, or None while a worker is making it."""
    review = Review.objects.filter(game=game).first()
    if review and review.content is not None and review.version < COACH_VERSION:
        Review.objects.filter(game=game, version=review.version, content__isnull=False).delete()
        review = None
    if review is None:
        review = _begin(game, asker)
    elif review.content is None and _renew_if_lost(game):
        _ask_worker(game)
    content: dict[str, Any] | None = review.content
    return content


def _begin(game: Game, asker: Asker) -> Review:
    written = _short_review(game)
    columns = as_columns(written) if written else asker.columns
    review, is_new = Review.objects.get_or_create(game=game, defaults=columns)
    if is_new and written:
        # PostgreSQL reorders the keys, which would give the next answer another ETag.
        review.refresh_from_db()
    elif is_new:
        _check_room(game, asker)
        _ask_worker(game)
    return review


def _short_review(game: Game) -> dict[str, Any] | None:
    if game.seq > MAX_SHORT_MOVES or len(game.shown) > MAX_SHORT_CELLS:
        return None
    written = write_review(game, WORK_IN_REQUEST)
    return written if written["complete"] else None


def _check_room(game: Game, asker: Asker) -> None:
    """The new row is counted too, so requests that come together cannot all slip through."""
    waiting = Review.objects.filter(content__isnull=True)
    waiting.filter(requested_at__lt=timezone.now() - FORGOTTEN_AFTER).delete()
    has_too_many = waiting.filter(**asker.columns).count() > MAX_WAITING_EACH
    if has_too_many or waiting.count() > MAX_WAITING:
        waiting.filter(game=game).delete()
        raise TooManyReviews if has_too_many else ReviewUnavailable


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
