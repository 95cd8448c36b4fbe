"""Hints for games in play, and reviews of finished ones."""

from collections.abc import Callable
from time import monotonic
from typing import Any
from uuid import UUID

from django.db.models import BigIntegerField
from django.db.models.functions import Cast, Length

from accounts.models import Player
from games.models import Game, Review
from games.play import record_hint
from games.record import fresh_play, last_cell, recorded_moves
from puzzles.engine.coach import COACH_VERSION
from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.results import Hint
from puzzles.engine.coach.review import review_game
from puzzles.wording import as_json

# In the solver's units, each about a microsecond.
WORK_IN_REQUEST = 400_000
WORK_IN_WORKER = 30_000_000
# A review in the making stops this often for any waiting one that is this many times smaller.
GIVE_WAY_SECONDS = 1
GIVE_WAY_RATIO = 2


def take_hint(player: Player, game_id: UUID) -> Hint:
    game = record_hint(player, game_id)
    return find_hint(
        game.position().view(),
        game.rules,
        near=last_cell(game),
        first_reveal_is_safe=not game.layout,
    )


def write_review(
    game: Game, work: int, between_moves: Callable[[], None] = lambda: None
) -> dict[str, Any]:
    review = review_game(
        fresh_play(game),
        list(recorded_moves(game)),
        work,
        first_reveal_is_safe=game.lays_own_mines,
        may_need_guess=not game.grade,
        between_moves=between_moves,
    )
    return dict(as_json(review))


def as_columns(written: dict[str, Any]) -> dict[str, Any]:
    """A review as its row holds it. Who asked matters only while it waits."""
    return {
        "content": written,
        "version": COACH_VERSION,
        "requested_by": None,
        "requested_from": "",
    }


def finish_review(game_id: str) -> None:
    """Fill in a review that is still wanted. Its game may have been deleted in the meantime."""
    wanted = Review.objects.filter(pk=UUID(game_id), content__isnull=True)
    if review := wanted.select_related("game").first():
        written = write_review(review.game, WORK_IN_WORKER, _giving_way(review.game))
        wanted.update(**as_columns(written))


def _giving_way(game: Game) -> Callable[[], None]:
    """Makes the much smaller reviews that wait behind this one. Their tasks then find them done."""
    sized = Review.objects.alias(size=Cast("game__seq", BigIntegerField()) * Length("game__shown"))
    size = game.seq * len(game.shown)
    smaller = sized.filter(content__isnull=True, size__lt=size // GIVE_WAY_RATIO).order_by("size")
    due = monotonic() + GIVE_WAY_SECONDS

    def give_way() -> None:
        nonlocal due
        if monotonic() >= due:
            for game_id in smaller.values_list("pk", flat=True):
                finish_review(str(game_id))
            due = monotonic() + GIVE_WAY_SECONDS

    return give_way
