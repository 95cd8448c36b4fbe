"""The ways that a game begins."""

from datetime import date
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from rest_framework.exceptions import NotFound

from accounts.models import Player
from accounts.services import lock_player
from games.access import shared_puzzle
from games.models import FINISHED, Game, Status, Unranked
from puzzles import dailies, pool
from puzzles.engine.board import Board
from puzzles.engine.grades import Grade
from puzzles.engine.grid import Grid
from puzzles.engine.rules import Play
from puzzles.engine.variants import CUSTOM, CUSTOM_VARIANT, VARIANTS, Kind, Level, Variant
from puzzles.models import Puzzle


def start_level(player: Player, variant: Variant, level: Level, grade: Grade | None) -> Game:
    if variant.guaranteed:
        puzzle = pool.deal(Kind(variant, level, grade or level.default_grade))
        return _save(player, _on_puzzle(puzzle))
    play = Play(variant, Board(level.grid, 0), mine_count=level.mines)
    return _save(player, _on_board(play, level=level.name))


def start_custom(player: Player, variant: Variant, grid: Grid, mines: int) -> Game:
    play = Play(variant, Board(grid, 0), mine_count=mines)
    return _save(player, _on_board(play, level=CUSTOM, unranked_reason=Unranked.CUSTOM))


def start_own_layout(player: Player, board: Board) -> Game:
    play = Play(CUSTOM_VARIANT, Board(board.grid, board.mines))
    return _save(player, _on_board(play, level=CUSTOM, unranked_reason=Unranked.OWN_LAYOUT))


def start_shared(player: Player, public_id: UUID) -> Game:
    puzzle = shared_puzzle(player, public_id)
    # Naming the day keeps this game as secret as the other games of an open daily.
    day = puzzle.daily.date if hasattr(puzzle, "daily") else None
    return _save(player, _on_puzzle(puzzle, daily=day, unranked_reason=Unranked.SHARED))


def start_daily(player: Player, variant: Variant, level: Level, day: date) -> tuple[Game, bool]:
    """The player's unfinished game of that daily or else a new one, and whether it is new."""
    daily = dailies.daily_for(day, variant, level)
    if daily is None:
        raise NotFound(f"There is no daily for {day}.")
    with transaction.atomic():
        player = lock_player(player.pk)
        tries = player.games.filter(daily=day, variant=variant.name, level=level.name)
        if unfinished := tries.exclude(status__in=FINISHED).order_by("-first_try").first():
            return unfinished, False
        game = _on_puzzle(daily.puzzle, player=player, daily=day, first_try=not tries.exists())
        if game.created_at.date() != day:
            game.unranked_reason = Unranked.PAST_DAILY
        elif not game.first_try:
            game.unranked_reason = Unranked.SECOND_TRY
        game.save()
    return game, True


def _on_puzzle(puzzle: Puzzle, **fields: Any) -> Game:
    play = Play(VARIANTS[puzzle.variant], puzzle.board)
    return _on_board(play, puzzle=puzzle, level=puzzle.level, grade=puzzle.grade, **fields)


def _on_board(play: Play, **fields: Any) -> Game:
    now = timezone.now()
    start_row, start_col = play.board.start or (None, None)
    status = Status(play.status)
    return Game(
        variant=play.variant.name,
        layout=play.board.text if play.board.mines else "",
        mines=play.mine_count,
        start_row=start_row,
        start_col=start_col,
        board=play.text,
        status=status,
        created_at=now,
        # Where the clues are on show from the start, so is the clock.
        started_at=now if status == Status.PLAYING else None,
        **fields,
    )


@transaction.atomic
def _save(player: Player, game: Game) -> Game:
    game.player = lock_player(player.pk)
    game.save()
    return game
