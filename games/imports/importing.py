"""A desktop replay becomes a finished game that only its importer sees."""

import json
from datetime import timedelta
from hashlib import blake2b
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from games.ending import settle_result
from games.models import Batch, Game, Source, Status, Unranked
from puzzles.drills.models import Drill
from puzzles.engine.notation.replays import Replay, read_replay
from puzzles.engine.rules.moves import Action
from puzzles.engine.variants import CUSTOM, CUSTOM_VARIANT
from puzzles.models import Puzzle
from puzzles.sharing import keep_for_sharing


def import_replay(player: Player, data: bytes) -> tuple[Game, bool]:
    """The game in the file, and whether it is new to the player. Raises UnreadableReplay."""
    replay = read_replay(data, CUSTOM_VARIANT)
    moves = [[move.action, *move.cell, move.at_ms] for move in replay.moves]
    game = _game_of(replay)
    # All its moves are one batch. Its fingerprint finds the same game again, in whatever format.
    game.last_batch = blake2b(json.dumps([game.layout, moves]).encode(), digest_size=16).hexdigest()
    batch = Batch(game=game, seq=0, elapsed_ms=game.moved_ms, moves=moves)
    with transaction.atomic():
        game.player = lock_player(player.pk)
        if earlier := imports_of(player).filter(last_batch=game.last_batch).first():
            return earlier, False
        allowance.charge(player, game, batch, extra_bytes=len(game.layout))
        game.puzzle = keep_for_sharing(
            game.rules, game.level, replay.play.board, Puzzle.State.IMPORTED
        )
        settle_result(game, replay.play, game.created_at)
        game.save(force_insert=True)
        batch.save(force_insert=True)
    return game, True


def imports_of(player: Player) -> QuerySet[Game]:
    return player.games.filter(source=Source.IMPORTED)


def _game_of(replay: Replay) -> Game:
    play, now, time_ms = replay.play, timezone.now(), replay.moves[-1].at_ms or 0
    levels = (level.name for level in CUSTOM_VARIANT.levels if level.fits(play.board))
    return Game(
        source=Source.IMPORTED,
        unranked_reason=Unranked.IMPORTED,
        variant=CUSTOM_VARIANT.name,
        level=next(levels, CUSTOM),
        layout=play.board.text,
        mines=play.mine_count,
        shown=play.text,
        status=Status(play.status) if play.is_over else Status.ABANDONED,
        seq=len(replay.moves),
        nf=all(move.action is not Action.FLAG for move in replay.moves),
        created_at=now,
        started_at=now - timedelta(milliseconds=time_ms),
        moved_ms=time_ms,
    )


def drop_repeated_imports(arrived: QuerySet[Game], player: Player) -> None:
    """The same file is one game, also where a guest and their account each brought it."""
    imports = arrived.filter(source=Source.IMPORTED)
    if fingerprints := list(imports.values_list("last_batch", flat=True)):
        both = imports_of(player).filter(last_batch__in=fingerprints).order_by("created_at")
        first: dict[str, UUID] = {}
        copies = [
            pk
            for pk, fingerprint in both.values_list("pk", "last_batch")
            if first.setdefault(fingerprint, pk) != pk
        ]
        Drill.objects.filter(mistake__game__in=copies).delete()
        Game.objects.filter(pk__in=copies).delete()
