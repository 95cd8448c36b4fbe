"""A race from its start to its places. No timer drives it: whoever asks brings it up to date."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import Player
from accounts.services import lock_player
from games import play
from games.errors import GameOver, NoSuchGame
from games.models import Game, Source
from games.races import outages
from games.races.lineup import NOTE_EVERY, Lineup, read_lineup, winning_ms
from games.races.lobby import lock_race
from games.races.models import Racer, RaceStatus
from games.starting import game_on_puzzle
from puzzles.engine.variants import Measure

# How long those who have finished wait for those of whom nothing is heard.
VANISHED_AFTER = timedelta(minutes=2)
# Tentaizu has about this many safe cells to a mine, so marking blindly gains nothing.
WRONG_MARK_COST = 4


def poll(viewer: Player | None, race_id: UUID) -> Lineup:
    """How the race stands now."""
    now = timezone.now()
    lineup = read_lineup(race_id, now)
    status = lineup.race.status_at(now)
    if status is RaceStatus.FINISHED:
        return lineup
    # A read-only token watches: it is no sign of life, and starts no game.
    mine = None if viewer and viewer.reads_only else lineup.entrant_of(viewer)
    if mine and now - mine.racer.seen_at > NOTE_EVERY:
        mine.racer.seen_at = now
        Racer.objects.filter(pk=mine.racer.pk).update(seen_at=now)
    if status is not RaceStatus.RUNNING:
        return lineup
    if outages.has_unnoted_outage(lineup.race, now):
        outages.note_service(now)
        lineup.race.refresh_from_db()
    if _is_over(lineup):
        _finish(lineup)
    elif mine and mine.game is None:
        _hand_out_game(mine.racer)
    else:
        return lineup
    return read_lineup(race_id, now)


@transaction.atomic
def _hand_out_game(racer: Racer) -> None:
    player = lock_player(racer.player_id)
    race = lock_race(racer.race_id)
    waiting = race.racers.filter(player=player, game=None)
    if race.puzzle and not race.finished_at and waiting.exists():
        game = game_on_puzzle(
            race.puzzle,
            Source.RACE,
            player=player,
            started_at=race.starts_at,
            secret_until=race.ends_by,
        )
        game.save()
        waiting.update(game=game)


def _is_over(lineup: Lineup) -> bool:
    unfinished = [entrant for entrant in lineup.entrants if not entrant.is_done]
    if lineup.now >= lineup.race.ends_by or not unfinished:
        return True
    if lineup.race.resumed_at and lineup.now - lineup.race.resumed_at <= VANISHED_AFTER:
        return False
    somebody_waits = len(unfinished) < len(lineup.entrants)
    return somebody_waits and all(
        lineup.silence_of(entrant) > VANISHED_AFTER for entrant in unfinished
    )


def _finish(lineup: Lineup) -> None:
    """After an outage nobody forfeits: who has not finished keeps their game, and has no place."""
    race = lineup.race
    # Each in a transaction of its own, because a player's lock never follows the race's.
    for entrant in lineup.entrants:
        if entrant.game and not entrant.is_done and not race.was_interrupted:
            # They may have finished, or deleted their account, in the meantime.
            with suppress(GameOver, NoSuchGame, Player.DoesNotExist, AuthenticationFailed):
                play.resign(entrant.racer.player, entrant.game.pk, lineup.now)
    with transaction.atomic():
        race = lock_race(race.pk)
        racers = list(race.racers.select_related("game"))
        if race.was_interrupted:
            racers = [each for each in racers if each.game and each.game.is_finished]
        if race.finished_at or any(each.game and not each.game.is_finished for each in racers):
            return
        # Games before racers, as signing in locks them.
        Game.objects.filter(puzzle=race.puzzle, secret_until=race.ends_by).update(secret_until=None)
        results = [_result(racer.game) for racer in racers]
        for racer, result in zip(racers, results, strict=True):
            racer.place = 1 + sum(other < result for other in results)
        Racer.objects.bulk_update(racers, ["place"])
        race.finished_at = lineup.now
        race.save()


def _result(game: Game | None) -> tuple[int, int]:
    """Lower is better: winners by their time, then the others by how far they came."""
    if game is None:
        return 2, 0
    if time_ms := winning_ms(game):
        return 0, time_ms
    if game.rules.ranked_by is Measure.BBBV_PER_S:
        return 1, -(game.bbbv_solved or 0)
    position = game.position()
    view, board = position.view(), position.board
    right = view.safe_marks & board.safe | view.flags & board.mines
    wrong = (view.safe_marks | view.flags) & ~right
    marked = max(0, right.bit_count() - WRONG_MARK_COST * wrong.bit_count())
    return 1, -((position.opened & board.safe).bit_count() + marked)
