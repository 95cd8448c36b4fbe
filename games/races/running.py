"""A race from its start to its places. Whoever asks brings it up to date."""

from contextlib import suppress
from enum import IntEnum, auto
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import Player
from accounts.services import lock_player
from games import play
from games.errors import GameOver, NoSuchGame
from games.models import Game, Source, Status
from games.races import outages, ratings
from games.races.lineup import NOTE_EVERY, Entrant, Lineup, read_lineup, winning_ms
from games.races.lobby import lock_race, start_with_pacer
from games.races.models import Pacer, Race, Racer, RaceStatus
from games.record import fresh_play
from games.signals import race_finished
from games.starting import game_on_puzzle
from puzzles.engine.variants import Measure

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
    if mine and lineup.is_pacer_due:
        start_with_pacer(race_id)
        return read_lineup(race_id, timezone.now())
    if status is not RaceStatus.RUNNING:
        return lineup
    if outages.has_unnoted_outage(lineup.race, now):
        outages.note_service(now)
        lineup.race.refresh_from_db()
    if now >= lineup.ends_at or all(entrant.is_done for entrant in lineup.entrants):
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


def finish_overdue_races() -> int:
    """Those that everybody has left, whose places and ratings would otherwise wait for a look."""
    now = timezone.now()
    running = Race.objects.filter(finished_at=None, starts_at__lt=now).values_list("pk", flat=True)
    return sum(poll(None, race_id).race.finished_at is not None for race_id in list(running))


def _finish(lineup: Lineup) -> None:
    """After an outage nobody forfeits: who has not finished keeps their game, and has no place."""
    race = lineup.race
    # Each in a transaction of its own, because a player's lock never follows the race's.
    for entrant in lineup.entrants:
        if entrant.game and not entrant.is_done and not race.was_interrupted:
            _stop_game(lineup, entrant, entrant.game)
    with transaction.atomic():
        race = lock_race(race.pk)
        racers = list(race.racers.select_related("game").order_by("pk"))
        if race.was_interrupted:
            racers = [each for each in racers if each.game and each.game.is_finished]
        if race.finished_at or any(each.game and not each.game.is_finished for each in racers):
            return
        # Games before racers, as signing in locks them.
        Game.objects.filter(puzzle=race.puzzle, secret_until=race.ends_by).update(secret_until=None)
        _place(race, racers, lineup.pacer)
        race.finished_at = lineup.now
        ratings.rate(race, racers)
        Racer.objects.bulk_update(racers, ["place", "solved", "rating", "rating_after"])
        race.save()
        race_finished.send(Race, race=race)


def _stop_game(lineup: Lineup, entrant: Entrant, game: Game) -> None:
    # They may have finished, or deleted their account, in the meantime.
    gone = GameOver, NoSuchGame, Player.DoesNotExist, AuthenticationFailed
    with suppress(*gone), transaction.atomic():
        play.resign(entrant.racer.player, game.pk, lineup.now)
        seat = Racer.objects.filter(pk=entrant.racer.pk)
        if lineup.is_away(entrant):
            seat.update(vanished_at=lineup.heard_at(entrant))
        else:
            seat.update(timed_out=True)


class Ending(IntEnum):
    WON = auto()
    STOPPED = auto()
    LEFT = auto()
    NEVER_CAME = auto()


class Result(NamedTuple):
    """Lower is better."""

    ending: Ending
    order: float
    solved: float = 0


def _place(race: Race, racers: list[Racer], pacer: Pacer | None) -> None:
    results = [_result(race, racer) for racer in racers]
    everyones = results.copy()
    if pacer:
        won = Result(Ending.WON, pacer.time_ms, 1)
        pacers = won if pacer.wins else Result(Ending.STOPPED, -pacer.solved, pacer.solved)
        everyones.append(pacers)
        pacer.place = 1 + sum(other < pacers for other in results)
        pacer.save(update_fields=["place"])
    for racer, result in zip(racers, results, strict=True):
        racer.place, racer.solved = 1 + sum(other < result for other in everyones), result.solved


def _result(race: Race, racer: Racer) -> Result:
    game = racer.game
    if game is None:
        return Result(Ending.NEVER_CAME, 0)
    if time_ms := winning_ms(game):
        return Result(Ending.WON, time_ms, 1)
    left_at = racer.vanished_at or game.finished_at
    has_left = game.status == Status.ABANDONED and not racer.timed_out
    if race.is_quick and has_left and left_at and left_at < race.ends_by:
        # If both leave, the first to do so has lost.
        return Result(Ending.LEFT, -left_at.timestamp())
    solved = _share_solved(game)
    return Result(Ending.STOPPED, -solved, solved)


def _share_solved(game: Game) -> float:
    if game.rules.ranked_by is Measure.BBBV_PER_S:
        return (game.bbbv_solved or 0) / (game.bbbv or 1)
    position = game.position()
    view, board = position.view(), position.board
    right = view.safe_marks & board.safe | view.flags & board.mines
    wrong = (view.safe_marks | view.flags) & ~right
    marked = max(0, right.bit_count() - WRONG_MARK_COST * wrong.bit_count())
    given = fresh_play(game).opened
    opened = (position.opened & board.safe & ~given).bit_count()
    return (opened + marked) / (board.geometry.all & ~given).bit_count()
