"""How a race stands, read in one statement, since every racer asks twice a second."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections

from accounts.models import Player
from common.rows import Columns
from games.models import Game, Status
from games.races.errors import NoSuchRace
from games.races.models import TIME_LIMIT, Pacer, Race, Racer
from puzzles.engine.geometry.grid import NO_CELL
from puzzles.engine.rules.moves import FLAG, HIDDEN, OPENED_MINE, UNSURE
from puzzles.engine.variants import Variant

# A racer's `seen_at` is renewed only this often, so that most polls write nothing.
NOTE_EVERY = timedelta(seconds=10)
AWAY_AFTER = timedelta(seconds=25)
# How long those who have finished wait for those of whom nothing is heard, or who make no move.
VANISHED_AFTER, QUICK_VANISHED_AFTER = timedelta(minutes=2), timedelta(minutes=1)
IDLE_AFTER = timedelta(minutes=3)
# A win leaves the others half as long again, within these bounds.
LEAST_GRACE, QUICK_LEAST_GRACE = timedelta(minutes=1), timedelta(seconds=30)
MOST_GRACE = timedelta(minutes=3)

_RACE, _RACER = Columns(Race), Columns(Racer)
_GAME = Columns(Game, "id", "variant", "mines", "shown", "status", "moved_ms", "time_ms")
_PACER = Columns(Pacer, "race", "percent_ms", "time_ms", "solved", "place")
_SELECT = f"""
    SELECT {_RACE.selected}, {_RACER.selected}, {_GAME.selected}, {_PACER.selected},
        accounts_player.username
    FROM games_race
    LEFT JOIN games_pacer ON games_pacer.race_id = games_race.id AND games_race.has_pacer
    LEFT JOIN games_racer ON games_racer.race_id = games_race.id
    LEFT JOIN accounts_player ON accounts_player.id = games_racer.player_id
    LEFT JOIN games_game ON games_game.id = games_racer.game_id
    WHERE games_race.id = %s ORDER BY games_racer.id
"""
_RACER_FROM = len(_RACE)
_GAME_FROM = _RACER_FROM + len(_RACER)
_PACER_FROM = _GAME_FROM + len(_GAME)


def winning_ms(game: Game | None) -> int | None:
    """The time of a win that came within the limit."""
    time_ms = game.time_ms if game and game.status == Status.WON else None
    return time_ms if time_ms and timedelta(milliseconds=time_ms) <= TIME_LIMIT else None


def progress_on(rules: Variant, shown: str, mines: int) -> float:
    """From 0 to 1, by what the racer sees. Counting only right marks would tell which are."""
    if not rules.opens_cells:
        return min(shown.count(FLAG), mines - 1) / mines
    cells = len(shown) - shown.count("\n") - shown.count(NO_CELL)
    shut = sum(map(shown.count, (HIDDEN, FLAG, UNSURE, OPENED_MINE)))
    return (cells - shut) / (cells - mines)


@dataclass(frozen=True, slots=True)
class Entrant:
    """One racer, with their game if they have come for it."""

    racer: Racer
    username: str
    game: Game | None

    @property
    def is_done(self) -> bool:
        return self.game is not None and self.game.is_finished

    @property
    def winning_ms(self) -> int | None:
        return winning_ms(self.game)

    @property
    def progress(self) -> float:
        """In the end it is what the place rests on, so that the two agree."""
        game = self.game
        if self.racer.solved is not None:
            return self.racer.solved
        if game is None:
            return 0
        return 1 if game.status == Status.WON else progress_on(game.rules, game.shown, game.mines)


@dataclass(frozen=True)
class Lineup:
    race: Race
    entrants: list[Entrant]
    pacer: Pacer | None  # None until it has a board
    now: datetime

    def entrant_of(self, player: Player | None) -> Entrant | None:
        wanted = player.pk if player else None
        return next(
            (entrant for entrant in self.entrants if entrant.racer.player_id == wanted), None
        )

    def is_away(self, entrant: Entrant) -> bool:
        return not entrant.is_done and self.silence_of(entrant) > AWAY_AFTER

    def silence_of(self, entrant: Entrant) -> timedelta:
        return self.now - self.heard_at(entrant)

    def heard_at(self, entrant: Entrant) -> datetime:
        """Their last poll or move: a client need not poll while it plays."""
        seen_at = entrant.racer.seen_at
        return max(seen_at, self._at(entrant.game.moved_ms)) if entrant.game else seen_at

    def _at(self, ms: int) -> datetime:
        """When the race's clock shows this."""
        assert self.race.starts_at
        return self.race.starts_at + timedelta(milliseconds=ms)

    @cached_property
    def ends_at(self) -> datetime:
        """When those who are still playing will be stopped, as things stand."""
        race = self.race
        playing = [each for each in self.entrants if not each.is_done]
        ends = []
        if wins := [ms for each in self.entrants if (ms := each.winning_ms)]:
            least = QUICK_LEAST_GRACE if race.is_quick else LEAST_GRACE
            half = timedelta(milliseconds=min(wins) / 2)
            ends.append(self._at(min(wins)) + min(max(least, half), MOST_GRACE))
        if self.pacer and self.pacer_status == Status.WON:
            # Nobody is kept waiting, and a slow player's win is what teaches the pacer their pace.
            ends.append(self._at(self.pacer.time_ms) + MOST_GRACE)
        if 0 < len(playing) < len(self.entrants):
            games = [each.game for each in self.entrants if each.game]
            ends.append(self._at(max(game.time_ms or game.moved_ms for game in games)) + IDLE_AFTER)
            if all(map(self.is_away, playing)):
                patience = QUICK_VANISHED_AFTER if race.is_quick else VANISHED_AFTER
                ends.append(max(map(self.heard_at, playing)) + patience)
        if race.resumed_at:
            ends = [max(end, race.resumed_at + VANISHED_AFTER) for end in ends]
        return min([race.ends_by, *ends])

    @property
    def is_pacer_due(self) -> bool:
        return self.race.pacer_at is not None and self.now >= self.race.pacer_at

    @property
    def pacer_status(self) -> Status:
        """Once the people have finished, its game is shown to its end."""
        if not (self.pacer and self.race.starts_at) or self.now < self.race.starts_at:
            return Status.READY
        if not self.race.finished_at and self.now < self._at(self.pacer.time_ms):
            return Status.PLAYING
        return Status.WON if self.pacer.wins else Status.LOST

    @property
    def pacer_progress(self) -> float:
        if not (self.pacer and self.race.starts_at):
            return 0
        if self.race.finished_at or self.pacer_status == Status.WON:
            return self.pacer.solved
        ms = (self.now - self.race.starts_at) / timedelta(milliseconds=1)
        return bisect_right(self.pacer.percent_ms, ms) / 100

    @cached_property
    def host(self) -> Entrant | None:
        """The first to have joined of those who are still there. A quick race has none."""
        if self.race.is_quick:
            return None
        return min(self.entrants, key=self.is_away, default=None)

    def place_of_win(self, time_ms: int | None) -> int | None:
        """A winner's place is known at once, and the others' only at the finish."""
        times = [each.winning_ms for each in self.entrants]
        times += [self.pacer.time_ms] if self.pacer and self.pacer.wins else []
        return time_ms and 1 + sum(time is not None and time < time_ms for time in times)


def read_lineup(race_id: UUID, now: datetime) -> Lineup:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(_SELECT, [Race._meta.pk.get_db_prep_value(race_id, database)])
        rows = cursor.fetchall()
    if not rows:
        raise NoSuchRace
    entrants = [
        Entrant(
            _RACER.read(row[_RACER_FROM:_GAME_FROM], database),
            row[-1],
            _GAME.read(row[_GAME_FROM:_PACER_FROM], database) if row[_GAME_FROM] else None,
        )
        for row in rows
        if row[_RACER_FROM]
    ]
    first = rows[0]
    pacer = _PACER.read(first[_PACER_FROM:-1], database) if first[_PACER_FROM] else None
    return Lineup(_RACE.read(first[:_RACER_FROM], database), entrants, pacer, now)
