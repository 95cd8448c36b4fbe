"""A game's result, and whether it is ranked."""

from datetime import datetime

from django.conf import settings

from games.models import Game, Status, Unranked
from games.signals import game_won
from puzzles.engine import metrics
from puzzles.engine.rules import Play
from puzzles.engine.variants import Measure
from puzzles.models import closes_at
from puzzles.sharing import keep_for_sharing


def end_game(game: Game, play: Play, now: datetime) -> None:
    """Store the result. The caller has set the final status, and holds the game's lock."""
    game.finished_at = now
    game.time_ms = max(1, game.elapsed_ms(now))
    game.bbbv = metrics.bbbv(play.board) if game.layout else 0
    if game.rules.opens_cells:
        game.bbbv_solved = metrics.solved_bbbv(play.board, play.opened)
    else:
        game.bbbv_solved = game.bbbv if game.status == Status.WON else 0
    game.unranked_reason = game.unranked_reason or _reason_not_to_rank(game, now)
    if game.layout and game.puzzle_id is None:
        game.puzzle = keep_for_sharing(game.rules, game.level, play.board)
    game.save()
    if game.status == Status.WON:
        game_won.send(Game, game=game)


def _reason_not_to_rank(game: Game, now: datetime) -> str:
    """The reasons that show only at the end. A low 3BV known sooner would be a clue."""
    level = game.rules.level(game.level)
    if game.status != Status.WON:
        return Unranked.NOT_WON
    if game.daily and now >= closes_at(game.daily):
        return Unranked.AFTER_CLOSE
    if level and (game.bbbv or 0) < level.min_bbbv:
        return Unranked.LOW_BBBV
    if not game.player.is_bot and _is_implausible(game, now):
        return Unranked.HELD
    return ""


def _is_implausible(game: Game, now: datetime) -> bool:
    if game.rules.ranked_by is Measure.TIME:
        return game.elapsed_ms(now) < settings.HOLD_BELOW_MS
    return game.bbbv_per_s > settings.HOLD_ABOVE_BBBV_PER_S
