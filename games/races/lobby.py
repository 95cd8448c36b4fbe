"""A race before it runs: making it, joining, leaving and starting the countdown.

Where rows are locked, the player's comes before the race's.
"""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from common.chunks import delete_in_chunks
from games.races.errors import NoSuchRace, NotHost, RaceFull, RaceNotOver, RaceStarted, TooFewRacers
from games.races.lineup import read_lineup
from games.races.models import COUNTDOWN, MAX_RACERS, MIN_RACERS, Race, Racer
from puzzles.engine.rules.grades import grade_named
from puzzles.engine.variants import VARIANTS, Kind
from puzzles.models import kind_fields
from puzzles.pool import shelves

# Its games stay in their players' histories.
KEEP_RACES = timedelta(days=30)
CHUNK = 200
# A seat, with its game and its share of the race and the board.
SEAT_BYTES = 5000


@transaction.atomic
def create(player: Player, kind: Kind) -> Race:
    race = Race.objects.create(**kind_fields(kind))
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
    if race.racers.count() >= MAX_RACERS:
        raise RaceFull
    allowance.charge(player, extra_bytes=SEAT_BYTES)
    race.racers.create(player=player)


@transaction.atomic
def leave(player: Player, race_id: UUID) -> None:
    """Once it has started, a racer gives up their game instead."""
    race = lock_race(race_id)
    if race.starts_at:
        raise RaceStarted
    race.racers.filter(player=player).delete()


def start(player: Player, race_id: UUID) -> None:
    """Begin the countdown. Doing so again changes nothing."""
    if not (race := _race_to_start(player, race_id)):
        return
    # Dealing may generate a board, which must not happen under a lock.
    puzzle = shelves.deal(_kind_of(race), player.pk)
    try:
        with transaction.atomic():
            lock_race(race_id)
            if race := _race_to_start(player, race_id):
                race.puzzle, race.starts_at = puzzle, timezone.now() + COUNTDOWN
                race.save()
    finally:
        if not Race.objects.filter(pk=race_id, puzzle=puzzle).exists():
            shelves.discard_dealt([puzzle.pk])


def _race_to_start(player: Player, race_id: UUID) -> Race | None:
    """None if it has been started."""
    Racer.objects.filter(race=race_id, player=player).update(seen_at=timezone.now())
    lineup = read_lineup(race_id, timezone.now())
    mine = lineup.entrant_of(player)
    if mine and lineup.race.starts_at:
        return None
    if mine is None or mine is not lineup.host:
        raise NotHost
    if len(lineup.entrants) < MIN_RACERS:
        raise TooFewRacers
    return lineup.race


@transaction.atomic
def rematch(player: Player, race_id: UUID) -> UUID:
    """Join the race that follows this one. The first to ask makes it, and so is its host."""
    lock_player(player.pk)
    race = lock_race(race_id)
    if not race.finished_at:
        raise RaceNotOver
    if race.rematch_id is None:
        race.rematch = Race.objects.create(**kind_fields(_kind_of(race)))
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


def lock_race(race_id: UUID) -> Race:
    race = Race.objects.select_for_update(no_key=True).filter(pk=race_id).first()
    if race is None:
        raise NoSuchRace
    return race


def _kind_of(race: Race) -> Kind:
    variant = VARIANTS[race.variant]
    level = variant.level(race.level)
    assert level
    return Kind(variant, level, grade_named(race.grade))
