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
from django.utils.translation import gettext

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from games import access, clock, store
from games.ending import announce_result, end_game, settle_result
from games.errors import GameOver, IllegalMove, NoSuchGame, Paused, Racing, StaleSeq, TooManyMoves
from games.models import Game, Status, Unranked
from puzzles.engine.rules import moves as engine
from puzzles.engine.rules.moves import Move
from puzzles.engine.rules.play import Play
from puzzles.translating import translate


def make_moves(
    player: Player, game_id: UUID, seq: int, moves: Sequence[Move], now: datetime | None = None
) -> Game:
    """Apply a batch in order, whole or not at all. Sending the last one again changes nothing.

    `now` is when it reached the server, which may be well before its turn came.
    """
    now = now or timezone.now()
    # Whatever overtakes a batch also moves the game on, so this ends within a few rounds.
    while True:
        game = store.load_game(player, game_id)
        if game.last_batch == _fingerprint(seq, moves):
            return game
        if _is_out_of_time(game, now) and not game.is_finished:
            resign(player, game_id, now)  # no poll has noticed yet
        change = judge(game, seq, moves, now)
        allowance.charge_moves(player, seq, game.seq)
        with suppress(store.Overtaken):
            if game.is_finished:
                return finish(change, now)
            # The write is atomic by itself, and a transaction would add round trips.
            store.save_batch(change)
            return game


def judge(
    game: Game, seq: int, moves: Sequence[Move], now: datetime, play: Play | None = None
) -> store.Change:
    """Refuse a batch, or change the game in memory. `play` is its position, if that is at hand."""
    if game.is_finished or _is_out_of_time(game, now):
        raise GameOver
    if game.is_paused:
        raise Paused
    if game.seq != seq:
        raise StaleSeq(
            gettext("The game has had {made} moves, not {seq}. Read it again.").format(
                made=game.seq, seq=seq
            )
        )
    read_as, play = store.Version.of(game), play or game.position()
    made = _apply(game, play, moves)
    game.seq, game.last_batch = seq + len(made), _fingerprint(seq, moves)
    game.shown, game.status = play.text, str(play.status)
    _take_up(game, now)
    if game.started_at is None and play.opened:
        game.layout = play.board.text
        clock.start(game, now)
    clock.record_batch(game, now)
    return store.Change(game, read_as, made, play)


def _is_out_of_time(game: Game, now: datetime) -> bool:
    """Only a race has a limit."""
    return game.secret_until is not None and now >= game.secret_until


def _fingerprint(seq: int, moves: Sequence[Move]) -> str:
    text = ";".join([f"{action},{row},{col}" for action, (row, col), _ in moves])
    return hashlib.blake2b(f"{seq};{text}".encode(), digest_size=16).hexdigest()


def finish(change: store.Change, now: datetime) -> Game:
    """Store a batch that ends its game, with the result. Raises Overtaken."""
    game = change.game
    store.load_puzzle(game)
    with transaction.atomic():
        game.player = lock_player(game.player_id)
        settle_result(game, change.position, now)
        store.save_batch(change)
        announce_result(game)
    return game


def _apply(game: Game, play: Play, moves: Sequence[Move]) -> Sequence[Move]:
    """Make the moves up to the one that ends the game, and return those.

    Every refusal comes before the first move is made. A refused batch costs the player nothing,
    so one that depended on how far the batch got would tell them where the mines are.
    """
    if game.seq + len(moves) > settings.MAX_MOVES_PER_GAME:
        raise TooManyMoves(
            gettext("A game may have at most {most} moves.").format(
                most=settings.MAX_MOVES_PER_GAME
            )
        )
    try:
        for position, move in enumerate(moves):  # noqa: B007
            play.check(move)
        for position, move in enumerate(moves):
            if position and play.is_over:
                return moves[:position]
            play.apply(move)
            game.nf = game.nf and not play.flags
    except engine.IllegalMove as error:
        raise IllegalMove(f"moves.{position}: {translate(error)}") from None
    return moves


@transaction.atomic
def resign(player: Player, game_id: UUID, now: datetime | None = None) -> Game:
    """Give up. Doing so again changes nothing, so that a lost answer can be retried."""
    now = now or timezone.now()
    game = _lock_game(lock_player(player.pk), game_id)
    if not game.is_finished:
        now = min(now, game.secret_until or now)
        _take_up(game, now)
        clock.resume(game, now)
        game.status = Status.ABANDONED
        end_game(game, game.position(), now)
    elif game.status != Status.ABANDONED:
        raise GameOver
    return game


@transaction.atomic
def record_hint(player: Player, game_id: UUID) -> Game:
    game = _lock_for_aid(player, game_id)
    access.refuse_help_at_open_daily(game)
    if game.is_paused:
        raise Paused
    if not game.hinted:
        game.hinted = True
        game.unrank(Unranked.HINT)
        game.save()
    return game


@transaction.atomic
def pause(player: Player, game_id: UUID, now: datetime | None = None) -> Game:
    """Stop the clock, which unranks the game. Doing so again changes nothing."""
    game = _lock_for_aid(player, game_id)
    clock.pause(game, now or timezone.now())
    game.unrank(Unranked.PAUSED)
    game.save()
    return game


@transaction.atomic
def resume(player: Player, game_id: UUID, now: datetime | None = None) -> Game:
    """Let the clock run on from where it was paused, if it was."""
    game = _lock_game(player, game_id)
    if game.is_finished:
        raise GameOver
    if game.is_paused:
        clock.resume(game, now or timezone.now())
        game.save()
    return game


def _lock_for_aid(player: Player, game_id: UUID) -> Game:
    """A game in which a hint or a pause may be taken."""
    game = _lock_game(player, game_id)
    if game.is_finished:
        raise GameOver
    if game.secret_until:
        raise Racing
    _take_up(game, timezone.now())
    return game


def _lock_game(player: Player, game_id: UUID) -> Game:
    game = player.games.select_for_update(no_key=True).filter(pk=game_id).first()
    if game is None:
        raise NoSuchGame
    return game


def _take_up(game: Game, now: datetime) -> None:
    """Once touched, a standby game is an ordinary one, and the player's newest."""
    if game.standby:
        game.standby, game.created_at = False, now
