"""Quick races: two who ask for the same kind are paired, and who stays alone races the pacer.

Whoever finds nobody waiting opens a race, with its board and the pacer's game. So starting it, in
either way, takes no work. Locks come in this order: the player, the queue or last race, the race.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from games import play
from games.models import FINISHED
from games.races import lobby
from games.races.errors import RaceFull, RaceNotOver, RaceStarted
from games.races.models import FIRST_RATING, TIME_LIMIT, Pacer, Race, RaceQueue, Racer, RaceRating
from games.races.pacing import plan_pacer
from games.races.running import poll

WAIT = timedelta(seconds=10)
# A rival has a result to read first.
REMATCH_WAIT = timedelta(seconds=20)
# While this many races open within one wait, it pays to wait a little for a rating this near.
BUSY_RACES, NEAR_RATING = 5, 150

# Seats the player in a race that waits, or else in the unsaved one that the pacer is for.
Pairing = Callable[[Player, Pacer | None], UUID | None]


def enter(player: Player, kind: dict[str, str]) -> UUID:
    """The player's race: the one that they are in already, or else a quick race of this kind."""
    return _enter(player, Race(**kind, is_quick=True), partial(_pair, kind))


def rematch(player: Player, last: Race) -> UUID:
    """The pacer accepts at once. A person is waited for, until the pacer takes their place."""
    if not last.finished_at:
        raise RaceNotOver
    if not last.racers.filter(player=player).exists():
        raise RaceFull
    race = Race(**last.kind, is_quick=True, is_rematch=True)
    return _enter(player, race, partial(_pair_again, last.pk))


def leave(player: Player, race_id: UUID) -> None:
    """Leaving a quick race that runs is giving its game up."""
    lineup = poll(None, race_id)
    if lineup.race.starts_at:  # before that, their own look would bring the pacer
        lineup = poll(player, race_id)
    mine = lineup.entrant_of(player)
    if lineup.race.is_quick and mine and mine.game:
        if not mine.is_done:
            play.resign(player, mine.game.pk)
    else:
        lobby.leave(player, race_id)


def current_race(player: Player) -> Race | None:
    """A race that has started and in which the player has not finished, or a quick one to come."""
    is_on = Q(race__starts_at__gt=timezone.now() - TIME_LIMIT) | Q(race__pacer_at__isnull=False)
    seats = player.racers.filter(is_on, race__finished_at=None).exclude(game__status__in=FINISHED)
    seat = seats.select_related("race").order_by("-pk").first()
    return seat.race if seat else None


def stop_waiting(player: Player) -> None:
    for seat in player.racers.filter(race__pacer_at__isnull=False):
        with suppress(RaceStarted):
            lobby.leave(player, seat.race_id)


def _enter(player: Player, new: Race, pair: Pairing) -> UUID:
    if current := current_race(player):
        is_same = (current.kind, current.is_rematch) == (new.kind, new.is_rematch)
        if current.pacer_at is None:
            poll(None, current.pk)  # its time may be up
        elif not is_same or current.pacer_at < timezone.now():
            stop_waiting(player)
    if found := _seat(player, pair, None):
        return found
    # Dealing may generate a board, and the pacer solves it. Neither must happen under a lock.
    new.puzzle = puzzle = lobby.deal(new, player)
    try:
        new.par_ms = puzzle.par_ms
        found = _seat(player, pair, plan_pacer(new, puzzle, [player]))
    finally:
        if found != new.pk:
            lobby.put_back(puzzle)
    assert found
    return found


@transaction.atomic
def _seat(player: Player, pair: Pairing, pacer: Pacer | None) -> UUID | None:
    lock_player(player.pk)
    current = current_race(player)
    return current.pk if current else pair(player, pacer)


def _pair(kind: dict[str, str], player: Player, pacer: Pacer | None) -> UUID | None:
    RaceQueue.objects.select_for_update().get_or_create(kind=" ".join(kind.values()))
    for race_id in _races_to_join(player, kind):
        # Its player may have just left, or begun with the pacer.
        if (race := lobby.lock_race(race_id)).pacer_at:
            return _join(player, race)
    return _open(player, pacer, WAIT) if pacer else None


def _races_to_join(player: Player, kind: dict[str, str]) -> list[UUID]:
    """The nearest rating first, but for anybody whom that has passed over for half their wait."""
    now = timezone.now()
    lately = Race.objects.filter(**kind, is_quick=True, is_rematch=False, created_at__gt=now - WAIT)
    waiting = Racer.objects.filter(
        race__in=lately.filter(pacer_at__gt=now), player__is_bot=player.is_bot
    ).values_list("race", "race__created_at", "player__race_rating__mu")
    own = RaceRating.of(player.pk).mu
    is_busy = lately.count() >= BUSY_RACES
    choices = [
        (now - opened_at < WAIT / 2, abs((FIRST_RATING if mu is None else mu) - own), race_id)
        for race_id, opened_at, mu in waiting
    ]
    return [
        race_id
        for can_wait, gap, race_id in sorted(choices)
        if not (is_busy and can_wait and gap > NEAR_RATING)
    ]


def _pair_again(last_id: UUID, player: Player, pacer: Pacer | None) -> UUID | None:
    last = lobby.lock_last_of_series(player, last_id)
    if last.rematch_id:
        race = lobby.lock_race(last.rematch_id)
        if race.racers.filter(player=player).exists():
            return race.pk
        # Whoever offered it may also have deleted their account since.
        if not race.pacer_at or race.pacer_at < timezone.now() or not race.racers.exists():
            raise RaceStarted
        return _join(player, race)
    if pacer is None:
        return None
    last.rematch_id = _open(player, pacer, timedelta() if last.has_pacer else REMATCH_WAIT)
    last.save()
    return last.rematch_id


def _open(player: Player, pacer: Pacer, wait: timedelta) -> UUID:
    allowance.charge(player, pacer)
    race = pacer.race
    race.created_at = timezone.now()
    race.pacer_at = race.created_at + wait
    race.save()
    pacer.save()
    lobby.seat(player, race)
    return race.pk


def _join(player: Player, race: Race) -> UUID:
    lobby.seat(player, race)
    Pacer.objects.filter(race=race).delete()
    lobby.begin_countdown(race)
    return race.pk
