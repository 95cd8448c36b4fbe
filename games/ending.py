"""A game's result, and whether it is ranked."""

from datetime import datetime

from django.conf import settings

from games.models import FINISHED, Game, Status, Unranked
from games.signals import game_ended, game_won
from puzzles.engine.measures import metrics
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import Measure
from puzzles.models import closes_at
from puzzles.sharing import keep_for_sharing


def end_game(game: Game, play: Play, now: datetime) -> None:
    """Store the result. The caller has set the final status, and holds the game's lock."""
    settle_result(game, play, now)
    game.save()
    announce_result(game)


def settle_result(game: Game, play: Play, now: datetime) -> None:
    """Fill in the result of a game that has its final status. The caller saves it."""
    game.finished_at = now
    game.time_ms = max(1, game.elapsed_ms(now))
    game.bbbv = metrics.bbbv(play.board) if game.layout else 0
    if not game.rules.opens_cells:
        game.bbbv_solved = game.bbbv if game.status == Status.WON else 0
    elif play.opened == play.board.safe:
        game.bbbv_solved = game.bbbv
    else:
        game.bbbv_solved = metrics.solved_bbbv(play.board, play.opened)
    game.unranked_reason = game.unranked_reason or _reason_not_to_rank(game, now)
    if game.layout and game.puzzle_id is None:
        game.puzzle = keep_for_sharing(game.rules, game.level, play.board)


def announce_result(game: Game) -> None:
    """Act on a saved result, in the same transaction."""
    if game.status == Status.WON:
        if game.daily:
            # Its winner may see a daily's mines, so none of their other tries can rank any more.
            tries = game.player.games.at_daily(game.daily, game.variant, game.level)
            in_play = tries.filter(unranked_reason="").exclude(status__in=FINISHED)
            in_play.update(unranked_reason=Unranked.SECOND_TRY)
        game_won.send(Game, game=game)
    game_ended.send(Game, game=game)


def reason_unranked(game: Game, now: datetime) -> str:
    """Why a game is not ranked or, in play, why a win now would not be. Empty if it is."""
    is_too_late = game.daily and not game.is_finished and now >= closes_at(game.daily)
    return game.unranked_reason or (Unranked.AFTER_CLOSE if is_too_late else "")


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
