"""The ways that a game begins.

Each takes a `key`, by which a client that lost the answer finds the game again: see `game_for_key`.
"""

from contextlib import nullcontext
from datetime import date
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from games import access, clock, store
from games.errors import NoStandby, NotLost
from games.models import FINISHED, RANKED_SOURCES, Game, Source, Status, Unranked
from games.record import fresh_play, opening_of, recorded_moves
from puzzles.custom_sizes import puzzle_of_size
from puzzles.dailies import scheduling
from puzzles.engine.geometry.grid import Cell, Grid, first_index
from puzzles.engine.measures.metrics import openings
from puzzles.engine.notation import PuzLevel, is_puz, read_board, read_puz
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import KindGrade
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import CUSTOM, CUSTOM_VARIANT, Kind, Level, Variant
from puzzles.models import Puzzle
from puzzles.pool import shelves
from puzzles.sharing import puzzle_from_upload

KEY_BYTES = 600


def game_for_key(player: Player, key: str) -> Game | None:
    """The game that the player's earlier request with this key was given."""
    used = store.find_key(player, key) if key else None
    return access.readable_game(player, used.game_id) if used else None


def start_level(
    player: Player,
    variant: Variant,
    level: Level,
    grade: KindGrade | None,
    key: str = "",
    at_once: bool = False,
) -> Game:
    """With `at_once` it raises NotAtHand, having changed nothing, rather than take long."""
    with transaction.atomic() if at_once else nullcontext():  # one commit instead of two
        return _save(player, _on_level(variant, level, grade, at_once, player.pk), key)


def start_on_tiling(player: Player, kind: Kind, tiling: str, key: str = "") -> Game:
    puzzle = shelves.deal(kind, player.pk, tiling)
    return _save(player, game_on_puzzle(puzzle, Source.LEVEL), key)


def stand_by(
    player: Player,
    variant: Variant,
    level: Level,
    grade: KindGrade | None,
    key: str = "",
    at_once: bool = False,
) -> tuple[Game, bool]:
    """The player's untouched next game of this kind, and whether it is new."""
    grade = (grade or level.default_grade) if variant.guaranteed else None
    waiting = player.games.filter(
        standby=True, variant=variant.name, level=level.name, grade=grade or ""
    )
    dealt = None
    if not waiting.exists():
        if grade and not _can_spare(Kind(variant, level, grade)):
            raise NoStandby
        dealt = _on_level(variant, level, grade, at_once, standby=True)
    try:
        with transaction.atomic():
            lock_player(player.pk)
            game = waiting.select_for_update(no_key=True).first() or dealt
            if game is None:
                raise NoStandby
            if dealt and game is not dealt:
                shelves.discard_dealt([dealt.puzzle_id])
            # The clean-up goes by this, and must not take a game that a client has just been given.
            game.created_at = timezone.now()
            waiting.filter(pk=game.pk).update(created_at=game.created_at)
            return _save(player, game, key), game is dealt
    except allowance.StorageFull:
        shelves.discard_dealt([dealt.puzzle_id if dealt else None])
        raise


def _can_spare(kind: Kind) -> bool:
    """The last third of a shelf is kept for games that somebody is waiting to play."""
    return shelves.pooled(kind)[shelves.target_of(kind) // 3 :].exists()


def start_custom(player: Player, variant: Variant, grid: Grid, mines: int, key: str = "") -> Game:
    if variant.guaranteed:
        puzzle = puzzle_of_size(variant, grid, mines)
        return _save(player, game_on_puzzle(puzzle, Source.CUSTOM), key)
    play = Play(variant, Board(grid, 0), mine_count=mines)
    return _save(player, _on_board(play, Source.CUSTOM, level=CUSTOM), key)


def start_own_layout(player: Player, board: Board, key: str = "") -> Game:
    play = Play(CUSTOM_VARIANT, Board(board.geometry, board.mines))
    return _save(player, _on_board(play, Source.OWN_LAYOUT, level=CUSTOM), key)


def start_from_file(player: Player, data: bytes, key: str = "") -> Game:
    """A .puz level as Tessera, clues as Tentaizu, and mines alone as Classic.

    Raises InvalidBoard.
    """
    level = read_puz(data) if is_puz(data) else PuzLevel(read_board(data))
    if level.board.geometry.has_rows and not level.board.clues:
        return start_own_layout(player, level.board, key)
    game = game_on_puzzle(puzzle_from_upload(level), Source.OWN_LAYOUT)
    return _save(player, game, key)


def start_shared(player: Player, public_id: UUID, key: str = "") -> Game:
    puzzle = access.shared_puzzle(player, public_id)
    # Naming the day keeps this game as secret as the other games of an open daily.
    day = puzzle.daily.date if hasattr(puzzle, "daily") else None
    game = game_on_puzzle(puzzle, _source_of(puzzle), daily=day)
    if not (puzzle.rules.guaranteed or puzzle.start):
        game.start_row, game.start_col = _first_opening(puzzle, player) or (None, None)
    return _save(player, game, key)


def _source_of(puzzle: Puzzle) -> Source:
    if puzzle.state in (Puzzle.State.DESIGN, Puzzle.State.DRAFT):
        return Source.COLLECTION if puzzle.is_published else Source.DESIGN
    return Source.COLLECTION if puzzle.state == Puzzle.State.COLLECTED else Source.SHARED


def start_design(player: Player, puzzle: Puzzle, key: str = "") -> Game:
    return _save(player, game_on_puzzle(puzzle, Source.DESIGN), key)


def _first_opening(puzzle: Puzzle, player: Player) -> Cell | None:
    """Where the first player began. Anywhere else, the first click could be a mine."""
    if first_game := puzzle.games.order_by("created_at").first():
        opening = first_game.start or opening_of(first_game)
        # Whoever brought a layout, and has opened nothing of it, plays it as given again.
        if opening or first_game.player_id == player.pk:
            return opening
    board = puzzle.board
    largest = max(openings(board), key=int.bit_count, default=board.safe)
    return board.geometry.cell(first_index(largest))


def start_daily(
    player: Player, variant: Variant, level: Level, day: date, key: str = ""
) -> tuple[Game, bool]:
    """The player's unfinished game of that daily or else a new one, and whether it is new."""
    daily = scheduling.daily_for(day, variant, level)
    if daily is None:
        raise NotFound(_("There is no daily for {day}.").format(day=day))
    with transaction.atomic():
        tries = lock_player(player.pk).games.at_daily(day, variant.name, level.name)
        unfinished = tries.exclude(status__in=FINISHED).exclude(source=Source.CARRIED_ON)
        if game := unfinished.select_for_update(no_key=True).order_by("-first_try").first():
            return _save(player, game, key), False
        game = game_on_puzzle(daily.puzzle, Source.DAILY, daily=day, first_try=not tries.exists())
        if game.created_at.date() != day:
            game.unranked_reason = Unranked.PAST_DAILY
        elif not game.first_try:
            game.unranked_reason = Unranked.SECOND_TRY
        return _save(player, game, key), True


def carry_on(player: Player, game_id: UUID, key: str = "") -> Game:
    """A new game from the position before the losing move of one whose mines the player may see."""
    lost = access.watchable_game(player, game_id)
    if lost.status != Status.LOST:
        raise NotLost
    play = fresh_play(lost)
    for recorded in islice(recorded_moves(lost), lost.seq - 1):
        play.apply(recorded.move)
    game = _on_board(
        play,
        Source.CARRIED_ON,
        puzzle=lost.puzzle,
        level=lost.level,
        grade=lost.grade,
        daily=lost.daily,
        first_shown=play.text,
        nf=not play.flags,
        slips=lost.slips + 1,
    )
    return _save(player, game, key)


def game_on_puzzle(puzzle: Puzzle, source: Source, **fields: Any) -> Game:
    """An unsaved game."""
    play = Play(puzzle.rules, puzzle.board)
    return _on_board(play, source, puzzle=puzzle, level=puzzle.level, grade=puzzle.grade, **fields)


def _on_level(
    variant: Variant,
    level: Level,
    grade: KindGrade | None,
    at_once: bool,
    waiter_id: int | None = None,
    **fields: Any,
) -> Game:
    if variant.guaranteed:
        kind = Kind(variant, level, grade or level.default_grade)
        puzzle = shelves.deal_at_once(kind) if at_once else shelves.deal(kind, waiter_id)
        return game_on_puzzle(puzzle, Source.LEVEL, **fields)
    play = Play(variant, Board(level.grid, 0), mine_count=level.mines)
    return _on_board(play, Source.LEVEL, level=level.name, **fields)


def _on_board(play: Play, source: Source, **fields: Any) -> Game:
    start_row, start_col = play.board.start or (None, None)
    game = Game(
        source=source,
        variant=play.variant.name,
        layout=play.board.text if play.board.mines else "",
        mines=play.mine_count,
        start_row=start_row,
        start_col=start_col,
        shown=play.text,
        status=Status(play.status),
        **fields,
    )
    if source not in RANKED_SOURCES and game.ranked:
        game.unrank(Unranked(source))
    # Where there are clues on show from the start, so is the clock.
    if game.status == Status.PLAYING and game.started_at is None:
        clock.start(game, game.created_at)
    return game


def _save(player: Player, game: Game, key: str) -> Game:
    """Store the game and its board, if they are new, with the key that it was asked for by."""
    try:
        with transaction.atomic():
            game.player = lock_player(player.pk)
            if game._state.adding:
                _add(player, game)
            elif key:
                allowance.charge(player, extra_bytes=KEY_BYTES)
            if key:
                store.add_key(key, game)
    except (IntegrityError, allowance.StorageFull):
        shelves.discard_dealt([game.puzzle_id])
        # The request may have been sent twice, and the other one got here first.
        if earlier := game_for_key(player, key):
            return earlier
        raise
    return game


def _add(player: Player, game: Game) -> None:
    puzzle = game.puzzle
    is_new = puzzle is not None and puzzle._state.adding
    rows = [game, puzzle] if puzzle and (is_new or game.source == Source.LEVEL) else [game]
    # Its end may add a layout, a copy of that to share, and a score.
    allowance.charge(player, *rows, extra_bytes=KEY_BYTES + 2 * len(game.shown))
    if puzzle and is_new:
        puzzle.save()
        game.puzzle = puzzle
    store.add_game(game)
