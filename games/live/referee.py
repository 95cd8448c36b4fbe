"""The games in a front's memory, and what becomes of a group of batches.

The group is for the plain case: a batch that moves a game on and does not end it. Any other is
made alone, if need be from the row itself. So a game in memory can be out of date, and a batch can
fail, at no cost but time.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from threading import Lock
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

import orjson
from rest_framework.exceptions import AuthenticationFailed

from accounts import allowance
from accounts.errors import REVOKED, ReadOnlyToken
from accounts.models import Player
from accounts.tokens import find_players
from common.api import render
from common.languages import ENGLISH, in_language
from common.news import publish
from common.rows import OUTAGES
from games import play, store
from games.ahead import NumbersAhead, has_look_ahead
from games.api.responses.games import present_frame, present_game, present_position
from games.models import GAMES_IN_MEMORY, Game
from games.races.watching import topic_of_game
from puzzles.engine.rules.moves import Move

T = TypeVar("T")
Answer = dict[str, Any] | orjson.Fragment


_remembering = Lock()  # any thread may learn a size


class Submission(NamedTuple):
    secret: str  # the token, which is checked with each group
    address: str
    game_id: UUID
    seq: int
    moves: Sequence[Move]
    ahead: bool
    arrived: datetime
    language: str = ENGLISH


class LargeBoard(Exception):
    """The batch belongs in a slower lane."""


class LiveGame:
    """A game in play, with all that its next batch would otherwise work out again."""

    __slots__ = ("_frame", "_numbers_ahead", "game", "player", "position", "wants_ahead")

    def __init__(self, game: Game) -> None:
        self.game, self.player, self.position = game, game.player, game.position()
        self.wants_ahead = False
        self._frame = b""  # as JSON that lacks its closing brace
        self._numbers_ahead: NumbersAhead | None = None

    def answer(self) -> Answer:
        """To the last batch. It needs no database."""
        game, position, ahead, numbers = self.game, self.position, self.wants_ahead, None
        if not self._frame:
            self._frame = render(present_frame(game, self.player))[:-1]
        if ahead and self._numbers_ahead is None and has_look_ahead(game):
            self._numbers_ahead = NumbersAhead(position.variant, position.board)
        if ahead and self._numbers_ahead:
            numbers = self._numbers_ahead.at(position.opened)
        rest = render(present_position(game, self.player, numbers))[1:]
        return orjson.Fragment(b"%b,%b" % (self._frame, rest))


# A game that has been saved, or the work that is left to do alone.
Outcome = LiveGame | Callable[[], Answer]


class Referee:
    """One thread calls `decide` and `tell_races`."""

    def __init__(self) -> None:
        self.untold: set[UUID] = set()  # games in races, whose moves are still news
        self.known_large: dict[UUID, bool] = {}  # a game's size never changes
        self._games: dict[UUID, LiveGame] = {}

    def decide(self, batches: Sequence[Submission]) -> list[Outcome]:
        players = find_players({batch.secret for batch in batches})
        plain: dict[UUID, tuple[int, LiveGame, store.Change]] = {}
        endings: dict[int, store.Change] = {}
        for place, batch in enumerate(batches):
            try:
                if batch.game_id not in plain:
                    live, change = self._judge(_mover(players, batch), batch)
                    if not change.game.is_finished:
                        allowance.charge_moves(live.player, batch.seq, change.game.seq)
                        plain[batch.game_id] = place, live, change
                    elif not change.game.secret_until:  # which a race may have changed
                        endings[place] = change
            except OUTAGES:
                raise  # each batch would only find it out again
            except Exception:
                continue  # to fail alone
        saved = {}
        for game_id in _save([change for _, _, change in plain.values()]):
            place, live, _ = plain[game_id]
            saved[place] = live
            _remember(self._games, game_id, live)
            if live.game.secret_until:
                self.untold.add(game_id)
        return [
            saved.get(place)
            or partial(in_language, batch.language, self._alone, players, batch, endings.get(place))
            for place, batch in enumerate(batches)
        ]

    def tell_races(self) -> None:
        moved, self.untold = self.untold, set()
        publish(*set(map(topic_of_game, moved)))

    def learn_size(self, game_id: UUID) -> None:
        if game := store.load_size(game_id):
            _remember(self.known_large, game_id, game.is_large)

    def _judge(self, player: Player, batch: Submission) -> tuple[LiveGame, store.Change]:
        # Taken out, so that a game is in memory only as it was saved.
        live = self._games.pop(batch.game_id, None)
        if live is None or live.game.player_id != player.id or live.game.seq != batch.seq:
            game = store.load_game(player, batch.game_id)
            _remember(self.known_large, game.id, game.is_large)
            if game.is_large:
                raise LargeBoard
            live = LiveGame(game)
        live.player, live.wants_ahead = player, batch.ahead
        return live, play.judge(live.game, batch.seq, batch.moves, batch.arrived, live.position)

    def _alone(
        self, players: dict[str, Player], batch: Submission, ending: store.Change | None
    ) -> Answer:
        player = _mover(players, batch)
        if self.known_large.get(batch.game_id):
            raise LargeBoard
        if ending:
            allowance.charge_moves(player, batch.seq, ending.game.seq)
            with suppress(store.Overtaken):
                return present_game(play.finish(ending, batch.arrived), player)
        game = play.make_moves(player, batch.game_id, batch.seq, batch.moves, batch.arrived)
        return present_game(game, player, batch.ahead)


def _mover(players: dict[str, Player], batch: Submission) -> Player:
    if (player := players.get(batch.secret)) is None:
        raise AuthenticationFailed(REVOKED)
    if player.reads_only:
        raise ReadOnlyToken
    player.address = batch.address
    return player


def _save(changes: Sequence[store.Change]) -> list[UUID]:
    try:
        return store.save_batches(changes)
    except OUTAGES:
        raise
    except Exception:
        return []  # the batch that caused it fails alone


def _remember(memory: dict[UUID, T], game_id: UUID, value: T) -> None:
    with _remembering:
        memory[game_id] = value
        if len(memory) > GAMES_IN_MEMORY:
            del memory[next(iter(memory))]
