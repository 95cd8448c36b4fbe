"""How a race stands, read in one statement, since every racer asks twice a second."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections

from accounts.models import Player
from common.rows import Columns
from games.models import Game, Status
from games.races.errors import NoSuchRace
from games.races.models import TIME_LIMIT, Race, Racer
from puzzles.engine.geometry.grid import NO_CELL
from puzzles.engine.rules.moves import FLAG, HIDDEN, OPENED_MINE, UNSURE

# A racer's `seen_at` is renewed only this often, so that most polls write nothing.
NOTE_EVERY = timedelta(seconds=10)
AWAY_AFTER = timedelta(seconds=25)

_RACE, _RACER = Columns(Race), Columns(Racer)
_GAME = Columns(Game, "id", "variant", "mines", "board", "status", "moved_ms", "time_ms")
_SELECT = f"""
    SELECT {_RACE.selected}, {_RACER.selected}, {_GAME.selected}, accounts_player.username
    FROM games_race
    LEFT JOIN games_racer ON games_racer.race_id = games_race.id
    LEFT JOIN accounts_player ON accounts_player.id = games_racer.player_id
    LEFT JOIN games_game ON games_game.id = games_racer.game_id
    WHERE games_race.id = %s ORDER BY games_racer.id
"""
_RACER_FROM = len(Race._meta.concrete_fields)
_GAME_FROM = _RACER_FROM + len(Racer._meta.concrete_fields)


def winning_ms(game: Game | None) -> int | None:
    """The time of a win that came within the limit."""
    time_ms = game.time_ms if game and game.status == Status.WON else None
    return time_ms if time_ms and timedelta(milliseconds=time_ms) <= TIME_LIMIT else None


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
        """From 0 to 1, by what the racer sees. Counting only right marks would tell which are."""
        game = self.game
        if game is None:
            return 0
        if game.status == Status.WON:
            return 1
        if not game.rules.opens_cells:
            return min(game.board.count(FLAG), game.mines - 1) / game.mines
        cells = len(game.board) - game.board.count("\n") - game.board.count(NO_CELL)
        shut = sum(map(game.board.count, (HIDDEN, FLAG, UNSURE, OPENED_MINE)))
        return (cells - shut) / (cells - game.mines)


@dataclass(frozen=True, slots=True)
class Lineup:
    race: Race
    entrants: list[Entrant]
    now: datetime

    def entrant_of(self, player: Player | None) -> Entrant | None:
        wanted = player.pk if player else None
        return next(
            (entrant for entrant in self.entrants if entrant.racer.player_id == wanted), None
        )

    def is_away(self, entrant: Entrant) -> bool:
        return not entrant.is_done and self.silence_of(entrant) > AWAY_AFTER

    def silence_of(self, entrant: Entrant) -> timedelta:
        """Since their last poll or move: a client need not poll while it plays."""
        heard_at = entrant.racer.seen_at
        if entrant.game and self.race.starts_at:
            moved_at = self.race.starts_at + timedelta(milliseconds=entrant.game.moved_ms)
            heard_at = max(heard_at, moved_at)
        return self.now - heard_at

    @property
    def host(self) -> Entrant | None:
        """The first to have joined of those who are still there."""
        return min(self.entrants, key=self.is_away, default=None)

    def place_of(self, entrant: Entrant) -> int | None:
        """A winner's is known at once, and the others' at the finish."""
        if entrant.racer.place or entrant.winning_ms is None:
            return entrant.racer.place
        times = (each.winning_ms for each in self.entrants)
        return 1 + sum(time is not None and time < entrant.winning_ms for time in times)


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
            _GAME.read(row[_GAME_FROM:-1], database) if row[_GAME_FROM] else None,
        )
        for row in rows
        if row[_RACER_FROM]
    ]
    return Lineup(_RACE.read(rows[0][:_RACER_FROM], database), entrants, now)
