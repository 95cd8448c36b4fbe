"""Changing a game in play.

A move is worked out without any lock, and stored only if the game is still as it was read. Where
rows are locked, the player's always comes before the game's.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.services import lock_player
from games import store
from games.ending import end_game
from games.errors import GameOver, IllegalMove, NoSuchGame, StaleSeq, TooManyMoves
from games.models import Game, Status, Unranked
from puzzles.engine import moves as engine
from puzzles.engine.moves import Move
from puzzles.engine.rules import Play


def make_moves(player: Player, game_id: UUID, seq: int, moves: Sequence[Move]) -> Game:
    """Apply a batch in order, whole or not at all. Sending the last one again changes nothing."""
    now = timezone.now()
    fingerprint = _fingerprint(seq, moves)
    # Whatever overtakes a batch also moves the game on, so this ends within a few rounds.
    while True:
        game = store.load_game(player, game_id)
        if game.last_batch == fingerprint:
            return game
        if game.is_finished:
            raise GameOver
        if game.seq != seq:
            raise StaleSeq(f"The game has had {game.seq} moves, not {seq}. Read it again.")
        game.last_batch = fingerprint
        with suppress(store.Overtaken):
            return _advance(game, moves, now)


def _fingerprint(seq: int, moves: Sequence[Move]) -> str:
    text = ";".join(f"{action},{row},{col}" for action, (row, col), _ in moves)
    return hashlib.blake2b(f"{seq};{text}".encode(), digest_size=16).hexdigest()


def _advance(game: Game, moves: Sequence[Move], now: datetime) -> Game:
    read_as = store.Version.of(game)
    play = game.resume()
    made = _apply(game, play, moves)
    game.seq += len(made)
    game.board, game.status = play.text, Status(play.status)
    if game.started_at is None and play.opened:
        game.started_at, game.layout = now, play.board.text
    if not game.is_finished:
        # The write is atomic by itself, and a transaction around it would add round trips.
        store.save_batch(game, read_as, game.elapsed_ms(now), made)
        return game
    with transaction.atomic():
        game.player = lock_player(game.player_id)
        store.save_batch(game, read_as, game.elapsed_ms(now), made)
        end_game(game, play, now)
    return game


def _apply(game: Game, play: Play, moves: Sequence[Move]) -> Sequence[Move]:
    """Make the moves up to the one that ends the game, and return those.

    Every refusal comes before the first move is made. A refused batch costs the player nothing,
    so one that depended on how far the batch got would tell them where the mines are.
    """
    if game.seq + len(moves) > settings.MAX_MOVES_PER_GAME:
        raise TooManyMoves(f"A game may have at most {settings.MAX_MOVES_PER_GAME} moves.")
    try:
        for position, move in enumerate(moves):  # noqa: B007
            play.check(move)
        for position, move in enumerate(moves):
            play.apply(move)
            game.nf = game.nf and not play.flags
            if play.is_over:
                return moves[: position + 1]
    except engine.IllegalMove as error:
        raise IllegalMove(f"moves.{position}: {error}") from None
    return moves


@transaction.atomic
def resign(player: Player, game_id: UUID) -> Game:
    """Give up. Doing so again changes nothing, so that a lost answer can be retried."""
    game = _lock_game(player, game_id)
    if not game.is_finished:
        game.status = Status.ABANDONED
        end_game(game, game.resume(), timezone.now())
    elif game.status != Status.ABANDONED:
        raise GameOver
    return game


@transaction.atomic
def record_hint(player: Player, game_id: UUID) -> Game:
    game = _lock_game(player, game_id)
    if game.is_finished:
        raise GameOver
    if game.ranked:
        game.unranked_reason = Unranked.HINT
        game.save(update_fields=["unranked_reason"])
    return game


def _lock_game(player: Player, game_id: UUID) -> Game:
    game = player.games.select_for_update(no_key=True).filter(pk=game_id).first()
    if game is None:
        raise NoSuchGame
    return game
