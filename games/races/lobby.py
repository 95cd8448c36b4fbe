"""A race before it runs: making it, joining, leaving and starting the countdown.

Where rows are locked, the player's comes before the race's, and a race before its rematch.
"""

from datetime import timedelta
from random import SystemRandom
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from common.chunks import delete_in_chunks
from games.races import ratings
from games.races.errors import NoSuchRace, NotHost, RaceFull, RaceNotOver, RaceStarted, TooFewRacers
from games.races.lineup import Lineup, read_lineup
from games.races.models import COUNTDOWN, MAX_RACERS, MIN_RACERS, Pacer, Race, Racer
from games.races.pacing import plan_pacer
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.rules.grades import grade_named
from puzzles.engine.solver import Budget
from puzzles.engine.variants import VARIANTS, Kind
from puzzles.models import Puzzle
from puzzles.pool import shelves

# Its games stay in their players' histories.
KEEP_RACES = timedelta(days=30)
CHUNK = 200
# A seat, with its game and its share of the race and the board.
SEAT_BYTES = 5000


@transaction.atomic
def create(player: Player, kind: dict[str, str]) -> Race:
    race = Race.objects.create(**kind)
    join(player, race.pk)
    return race


@transaction.atomic
def join(player: Player, race_id: UUID) -> None:
    """Doing so again changes nothing."""
    lock_player(player.pk)
    race = lock_race(race_id)
    if race.racers.filter(player=player).exists():
        return
    if race.starts_at:
        raise RaceStarted
    # Nobody chooses their rival in a quick race.
    if race.is_quick or race.racers.count() + race.has_pacer >= MAX_RACERS:
        raise RaceFull
    seat(player, race)


def seat(player: Player, race: Race) -> None:
    allowance.charge(player, extra_bytes=SEAT_BYTES)
    race.racers.create(player=player)


@transaction.atomic
def leave(player: Player, race_id: UUID) -> None:
    """Once it has started, a racer gives up their game instead."""
    offered_in = list(Race.objects.select_for_update(no_key=True).filter(rematch=race_id))
    race = lock_race(race_id)
    if race.starts_at:
        raise RaceStarted
    has_left, _ = race.racers.filter(player=player).delete()
    if has_left and race.is_quick:
        Pacer.objects.filter(race=race).delete()
        for earlier in offered_in:
            earlier.rematch = None
            earlier.save(update_fields=["rematch"])
        puzzle, race.puzzle, race.pacer_at = race.puzzle, None, None
        race.save()
        put_back(puzzle)


@transaction.atomic
def set_pacer(player: Player, race_id: UUID, is_wanted: bool) -> None:
    lock_race(race_id)
    lineup = _lineup_for_host(player, race_id)
    race = lineup.race
    if race.starts_at:
        raise RaceStarted
    if is_wanted and len(lineup.entrants) >= MAX_RACERS:
        raise RaceFull
    race.has_pacer = is_wanted
    race.save()


def start(player: Player, race_id: UUID) -> None:
    """Begin the countdown. Doing so again changes nothing."""
    if not (race := _race_to_start(player, race_id)):
        return
    # Dealing may generate a board, and the pacer solves it. Neither must happen under a lock.
    puzzle = deal(race, player)
    try:
        racers = Player.objects.filter(racers__race=race)
        pacer = plan_pacer(race, puzzle, list(racers)) if race.has_pacer else None
        with transaction.atomic():
            lock_race(race_id)
            if race := _race_to_start(player, race_id):
                race.puzzle, race.par_ms = puzzle, puzzle.par_ms
                race.has_pacer = race.has_pacer and pacer is not None
                if pacer and race.has_pacer:
                    allowance.charge(player, pacer)
                    pacer.save()
                begin_countdown(race)
    finally:
        if not Race.objects.filter(pk=race_id, puzzle=puzzle).exists():
            shelves.discard_dealt([puzzle.pk])


@transaction.atomic
def start_with_pacer(race_id: UUID) -> None:
    """For a quick race whose wait is over, unless a person has come at the last moment."""
    race = lock_race(race_id)
    if race.pacer_at and not race.starts_at:
        race.has_pacer = True
        begin_countdown(race)


def begin_countdown(race: Race) -> None:
    if race.is_quick:
        ratings.note_ratings(race)
    race.starts_at, race.pacer_at = timezone.now() + COUNTDOWN, None
    race.save()


def deal(race: Race, asker: Player) -> Puzzle:
    """A proved board or, in Classic, any layout with a marked opening to start from."""
    variant = VARIANTS[race.variant]
    level = variant.level(race.level)
    assert level
    if variant.guaranteed:
        return shelves.deal(Kind(variant, level, grade_named(race.grade)), asker.pk)
    board = variant.draw(level, level.default_grade, SystemRandom(), Budget())
    puzzle = Puzzle.from_board(board, state=Puzzle.State.DEALT, bbbv=bbbv(board), **race.kind)
    puzzle.save()
    return puzzle


def put_back(puzzle: Puzzle | None) -> None:
    """A board that nobody has seen, so that asking and leaving empties no shelf."""
    if puzzle and puzzle.grade:
        puzzle.move_to(Puzzle.State.POOLED)
    elif puzzle:
        puzzle.delete()


def _race_to_start(player: Player, race_id: UUID) -> Race | None:
    """None if it has been started."""
    lineup = _lineup_for_host(player, race_id)
    if lineup.race.starts_at:
        return None
    if len(lineup.entrants) + lineup.race.has_pacer < MIN_RACERS:
        raise TooFewRacers
    return lineup.race


def _lineup_for_host(player: Player, race_id: UUID) -> Lineup:
    """Or, once the race has started, for any of its racers."""
    Racer.objects.filter(race=race_id, player=player).update(seen_at=timezone.now())
    lineup = read_lineup(race_id, timezone.now())
    mine = lineup.entrant_of(player)
    if mine is None or not (lineup.race.starts_at or mine is lineup.host):
        raise NotHost
    return lineup


@transaction.atomic
def rematch(player: Player, race_id: UUID) -> UUID:
    """Join the race that follows this one. The first to ask makes it, and so is its host."""
    lock_player(player.pk)
    race = lock_last_of_series(player, race_id)
    if not race.finished_at:
        raise RaceNotOver
    if race.rematch_id is None:
        race.rematch = Race.objects.create(**race.kind, has_pacer=race.has_pacer)
        race.save()
    assert race.rematch_id
    join(player, race.rematch_id)
    return race.rematch_id


def remove_old_races() -> int:
    old = Race.objects.filter(created_at__lt=timezone.now() - KEEP_RACES)
    return delete_in_chunks(old, CHUNK, _delete_with_unplayed_boards)


def _delete_with_unplayed_boards(races: QuerySet[Race]) -> None:
    puzzles = list(races.values_list("puzzle", flat=True))
    races.delete()
    shelves.discard_dealt(puzzles)


def lock_last_of_series(player: Player, race_id: UUID) -> Race:
    """This race, or its last rematch that the player saw out: Back may show them any of those."""
    race = lock_race(race_id)
    finished = player.racers.filter(race__finished_at__isnull=False)
    while race.rematch_id and finished.filter(race=race.rematch_id).exists():
        race = lock_race(race.rematch_id)
    return race


def lock_race(race_id: UUID) -> Race:
    race = Race.objects.select_for_update(no_key=True).filter(pk=race_id).first()
    if race is None:
        raise NoSuchRace
    return race
