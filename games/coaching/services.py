"""Hints for games in play, and reviews of finished ones."""

from typing import Any
from uuid import UUID

from accounts.models import Player
from games.coaching.api.responses import ReviewSerializer
from games.models import Game, Review, Unranked
from games.play import record_hint
from games.record import fresh_play, last_cell, recorded_moves
from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.results import Hint
from puzzles.engine.coach.review import review_game

# In the solver's units, each about a microsecond.
WORK_IN_REQUEST = 400_000
WORK_IN_WORKER = 30_000_000


def take_hint(player: Player, game_id: UUID) -> Hint:
    game = record_hint(player, game_id)
    return find_hint(
        game.resume().view(),
        game.rules,
        near=last_cell(game),
        first_reveal_is_safe=not game.layout,
    )


def write_review(game: Game, work: int) -> dict[str, Any]:
    was_given = game.unranked_reason in (Unranked.OWN_LAYOUT, Unranked.SHARED)
    moves = list(recorded_moves(game))
    review = review_game(fresh_play(game), moves, work, first_reveal_is_safe=not was_given)
    return ReviewSerializer(review).data


def finish_review(game_id: str) -> None:
    """Fill in a review that is still wanted. Its game may have been deleted in the meantime."""
    wanted = Review.objects.filter(pk=UUID(game_id), content__isnull=True)
    if review := wanted.select_related("game").first():
        wanted.update(content=write_review(review.game, WORK_IN_WORKER))
