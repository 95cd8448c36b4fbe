"""A race as its clients see it, over HTTP and over a socket."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import Player
from common.addresses import site_url
from common.api import PageField
from games.api.responses.records import ReplayMoveSerializer, present_moves
from games.models import Status
from games.races.lineup import Entrant, Lineup
from games.races.models import Pacer, RaceStatus
from games.record import RecordedMove
from puzzles.api import GRADES, LEVEL_NAMES, VARIANT_NAMES
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.models import Puzzle

RACE_STATUSES = [status.value for status in RaceStatus]


class RacerRatingSerializer(serializers.Serializer[Any]):
    before = serializers.IntegerField()
    after = serializers.IntegerField(allow_null=True, help_text="Once a rated race has finished.")
    provisional = serializers.BooleanField(help_text="Whether `before` was.")


class RacerSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    pacer = serializers.BooleanField(help_text="A program of the site's. It has no profile.")
    status = serializers.ChoiceField(Status.choices, help_text="`ready` until the race runs.")
    timed_out = serializers.BooleanField(help_text="Was still playing when the race ended.")
    progress = serializers.FloatField(
        help_text="From 0 to 1: the safe cells that are open or, in Tentaizu, the flags placed. "
        "At the finish, the share of the board that `place` rests on."
    )
    time_ms = serializers.IntegerField(allow_null=True, help_text="Of a win, from `starts_at`.")
    place = serializers.IntegerField(
        allow_null=True, help_text="A winner's at once, and everyone's at the finish."
    )
    host = serializers.BooleanField(help_text="May start the race.")
    away = serializers.BooleanField(help_text="Has neither polled nor moved for a while.")
    game = serializers.UUIDField(allow_null=True, help_text="Null until the race has finished.")
    rating = RacerRatingSerializer(
        allow_null=True, help_text="Of an account in a quick race that has started."
    )


class RaceSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    url = PageField()
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES, help_text="Empty in Classic.")
    quick = serializers.BooleanField(help_text="It finds its own second racer, and has no host.")
    rated = serializers.BooleanField(help_text="It moves ratings. Known from the countdown on.")
    interrupted = serializers.BooleanField(help_text="By an outage of the server.")
    status = serializers.ChoiceField(RACE_STATUSES)
    now = serializers.DateTimeField(help_text="The server's time, to count down by.")
    pacer_at = serializers.DateTimeField(
        allow_null=True, help_text="When a quick race that waits will take the pacer."
    )
    starts_at = serializers.DateTimeField(allow_null=True)
    ends_at = serializers.DateTimeField(
        allow_null=True, help_text="While it runs: when it will end at the latest, as things stand."
    )
    par_ms = serializers.IntegerField(
        allow_null=True, help_text="An estimate of a good player's time, once it has finished."
    )
    game = serializers.UUIDField(allow_null=True, help_text="The caller's; null until it runs.")
    players = RacerSerializer(many=True, help_text="In the order of joining, the pacer last.")
    rematch = serializers.UUIDField(allow_null=True, help_text="The race that follows this one.")


class CurrentRaceSerializer(serializers.Serializer[Any]):
    race = RaceSerializer(allow_null=True)


class PacerReplaySerializer(serializers.Serializer[Any]):
    moves = ReplayMoveSerializer(many=True, help_text="From any racer's `first_board`.")


def present_race(lineup: Lineup, viewer: Player | None) -> dict[str, Any]:
    race, mine = lineup.race, lineup.entrant_of(viewer)
    status = race.status_at(lineup.now)
    people = [_present_person(lineup, entrant, status) for entrant in lineup.entrants]
    return {
        "id": str(race.id),
        "url": site_url(race.path),
        "variant": race.variant,
        "level": race.level,
        "grade": race.grade,
        "quick": race.is_quick,
        "rated": race.is_rated and not race.was_interrupted,
        "interrupted": race.was_interrupted,
        "status": status,
        "now": lineup.now,
        "pacer_at": race.pacer_at,
        "starts_at": race.starts_at,
        "ends_at": lineup.ends_at if status is RaceStatus.RUNNING else None,
        # It would tell the board's 3BV.
        "par_ms": race.par_ms if status is RaceStatus.FINISHED else None,
        "game": str(mine.game.pk) if mine and mine.game else None,
        "players": [*people, _present_pacer(lineup)] if race.has_pacer else people,
        "rematch": race.rematch_id and str(race.rematch_id),
    }


def _present_person(lineup: Lineup, entrant: Entrant, race: RaceStatus) -> dict[str, Any]:
    racer, is_finished = entrant.racer, race is RaceStatus.FINISHED
    by_race = {RaceStatus.RUNNING: Status.PLAYING, RaceStatus.FINISHED: Status.ABANDONED}
    own_status = entrant.game.status if entrant.game and entrant.is_done else None
    rating = {
        "before": racer.rating,
        "after": racer.rating_after,
        "provisional": racer.is_provisional,
    }
    return {
        "username": entrant.username,
        "pacer": False,
        "status": own_status or by_race.get(race, Status.READY),
        "timed_out": racer.timed_out,
        "progress": round(entrant.progress, 3),
        "time_ms": entrant.winning_ms,
        "place": racer.place or lineup.place_of_win(entrant.winning_ms),
        "host": entrant is lineup.host,
        "away": not is_finished and lineup.is_away(entrant),
        "game": str(entrant.game.pk) if is_finished and entrant.game and own_status else None,
        "rating": None if racer.rating is None else rating,
    }


def _present_pacer(lineup: Lineup) -> dict[str, Any]:
    pacer, status = lineup.pacer, lineup.pacer_status
    time_ms = pacer.time_ms if pacer and status == Status.WON else None
    return {
        # No account can have a name with a space.
        "username": _("Pacer (a program)"),
        "pacer": True,
        "status": status,
        "timed_out": False,
        "progress": round(lineup.pacer_progress, 3),
        "time_ms": time_ms,
        "place": (pacer and pacer.place) or lineup.place_of_win(time_ms),
        "host": False,
        "away": False,
        "game": None,
        "rating": None,
    }


def present_pacer_replay(pacer: Pacer, puzzle: Puzzle) -> dict[str, Any]:
    made = (
        RecordedMove(Move(Action(action), Cell(row, col)), at_ms)
        for action, row, col, at_ms in pacer.moves
    )
    return {"moves": present_moves(Play(puzzle.rules, puzzle.board), made)}
