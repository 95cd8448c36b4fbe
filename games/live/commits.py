"""A front's commit queue. Batches that arrive together are saved together, with one flush.

The group is for the plain case: a batch that moves a game on and does not end it. Any other is
made alone, by `play.make_moves`, from the row itself. So a game in memory can be out of date, and a
batch can fail, at no cost but time.
"""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import datetime
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, close_old_connections, connection
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import AuthenticationFailed

from accounts import allowance
from accounts.errors import ReadOnlyToken
from accounts.models import Player
from accounts.tokens import find_players
from common.languages import ENGLISH, in_language
from common.news import next_beat, publish
from games import play, store
from games.api.responses.games import present_game
from games.models import GAMES_IN_MEMORY, Game, Status
from games.races.watching import topic_of_game
from puzzles.engine.rules.moves import Move
from puzzles.engine.rules.play import Play

T = TypeVar("T")
Answer = dict[str, Any]

# A larger group would keep its first answer waiting, and on SQLite every other writer.
MAX_GROUP = 128
# A group costs as much as two or three batches do. So after a large one, the next gets time to
# gather: this long for each batch beyond the first, up to a limit. A lone player never waits.
GATHER_SECONDS = 0.002
MAX_GATHER_SECONDS = 0.012
ALONE_THREADS = 2
REVOKED = gettext_lazy("The token is unknown or has been revoked.")


class Submission(NamedTuple):
    secret: str  # the token, which is checked with each group
    address: str
    game_id: UUID
    seq: int
    moves: Sequence[Move]
    ahead: bool
    arrived: datetime
    language: str = ENGLISH


async def in_thread(threads: Executor | None, work: Callable[..., T], *arguments: object) -> T:
    """Use the database as a request does: through a new connection, if the last one has broken."""

    def run() -> T:
        close_old_connections()
        return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(threads, run)


def one_flush() -> AbstractContextManager[None]:
    """On SQLite, flush at the block's end. A resent batch may find its commit not yet flushed."""
    database: Any = connection
    return database.one_flush() if database.vendor == "sqlite" else nullcontext()


class LargeBoard(Exception):
    """The batch belongs in a slower lane."""


class CommitQueue:
    _loop: asyncio.AbstractEventLoop

    def __init__(self) -> None:
        self._waiting: list[tuple[Submission, asyncio.Future[Answer | Exception | None]]] = []
        self._has_work, self.is_idle = asyncio.Event(), asyncio.Event()
        self.is_idle.set()
        self._referee = Referee()
        self._thread, self._alone_threads = ThreadPoolExecutor(1), ThreadPoolExecutor(ALONE_THREADS)
        self._large: dict[UUID, bool] = {}

    async def submit(self, batch: Submission) -> Answer:
        """The game as the API shows it, once the batch is on disk."""
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((batch, future))
        self._has_work.set()
        self.is_idle.clear()
        outcome: Answer | Exception | None = await future
        if isinstance(outcome, Exception):
            raise outcome
        return outcome or await in_thread(self._alone_threads, self._referee.decide_alone, batch)

    def submit_from_thread(self, batch: Submission) -> Answer:
        return asyncio.run_coroutine_threadsafe(self.submit(batch), self._loop).result()

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        while await self._has_work.wait():
            group, self._waiting = self._waiting[:MAX_GROUP], self._waiting[MAX_GROUP:]
            if not self._waiting:
                self._has_work.clear()
            batches = [batch for batch, _ in group]
            try:
                outcomes = await in_thread(self._thread, self._referee.decide, batches)
            except Exception as error:
                outcomes = [error] * len(group)
            for (_, future), outcome in zip(group, outcomes, strict=True):
                if not future.cancelled():
                    future.set_result(outcome)
            if not self._waiting:
                self.is_idle.set()
            if len(group) > 2 and len(self._waiting) < MAX_GROUP / 4:
                await asyncio.sleep(min(GATHER_SECONDS * (len(group) - 1), MAX_GATHER_SECONDS))

    async def keep_telling_races(self) -> None:
        while True:
            now = time.monotonic()
            await asyncio.sleep(next_beat(now + 0.01) - now)  # a timer may end a little early
            if self._referee.untold:
                with suppress(DatabaseError):
                    await in_thread(self._thread, self._referee.tell_races)

    async def is_large(self, game_id: UUID | None) -> bool:
        """Whether work on this game belongs in a slower lane. That never changes."""
        if game_id and game_id not in self._large:
            with suppress(DatabaseError):  # the work itself will meet it, and report it
                if game := await in_thread(None, store.load_size, game_id):
                    _remember(self._large, game_id, game.is_large)
        return game_id is not None and self._large.get(game_id, False)


class Referee:
    """Keeps the games in play in memory. One thread calls `decide` and `tell_races`."""

    def __init__(self) -> None:
        self.untold: set[UUID] = set()  # games in races, whose moves are still news
        self._games: dict[UUID, tuple[Game, Play]] = {}
        self._large: dict[UUID, bool] = {}

    def decide(self, batches: Sequence[Submission]) -> list[Answer | Exception | None]:
        """An outcome for each. None leaves it to `decide_alone`, in another thread."""
        is_sqlite = connection.vendor == "sqlite"
        with one_flush():
            players = find_players({batch.secret for batch in batches})
            saved = self._save_plain(batches, players)
            outcomes: list[Answer | Exception | None] = []
            for place, batch in enumerate(batches):
                try:
                    if game := saved.get(place):
                        outcomes.append(present_game(game, game.player, batch.ahead))
                    elif batch.game_id in self._large:
                        raise LargeBoard
                    else:
                        # PostgreSQL can wait for a lock beside the group. SQLite has only the one.
                        outcomes.append(self.decide_alone(batch, players) if is_sqlite else None)
                except Exception as error:
                    outcomes.append(error)
        self.untold.update(game.id for game in saved.values() if game.secret_until)
        return outcomes

    def tell_races(self) -> None:
        moved, self.untold = self.untold, set()
        publish(*set(map(topic_of_game, moved)))

    def decide_alone(self, batch: Submission, players: dict[str, Player] | None = None) -> Answer:
        players = players or find_players([batch.secret])
        return in_language(batch.language, self._move_alone, batch, players)

    def _move_alone(self, batch: Submission, players: dict[str, Player]) -> Answer:
        player = _mover(players, batch)
        game = play.make_moves(player, batch.game_id, batch.seq, batch.moves, batch.arrived)
        return present_game(game, player, batch.ahead)

    def _save_plain(
        self, batches: Sequence[Submission], players: dict[str, Player]
    ) -> dict[int, Game]:
        """The games that were moved on, by their batches' places."""
        changes: dict[UUID, tuple[int, store.Change]] = {}
        for place, batch in enumerate(batches):
            if batch.game_id not in changes:
                with _left_to_fail_alone():
                    if change := self._judge(_mover(players, batch), batch):
                        changes[batch.game_id] = place, change
        saved = {}
        with _left_to_fail_alone():
            for game_id in store.save_batches([change for _, change in changes.values()]):
                place, change = changes[game_id]
                saved[place] = change.game
                if change.game.status == Status.PLAYING:
                    _remember(self._games, game_id, (change.game, change.position))
        return saved

    def _judge(self, player: Player, batch: Submission) -> store.Change | None:
        # Taken out, so that a game is in memory only as it was saved.
        game, position = self._games.pop(batch.game_id, (None, None))
        if game is None or (game.player_id, game.seq) != (player.pk, batch.seq):
            game, position = store.load_game(player, batch.game_id), None
            if game.is_large:
                _remember(self._large, game.id, True)
                return None
        elif game.player.username != player.username:
            game.player = player
        change = play.judge(game, batch.seq, batch.moves, batch.arrived, position)
        if game.is_finished:
            return None
        allowance.charge_moves(player, batch.seq, game.seq)
        return change


def _mover(players: dict[str, Player], batch: Submission) -> Player:
    if (player := players.get(batch.secret)) is None:
        raise AuthenticationFailed(REVOKED)
    if player.reads_only:
        raise ReadOnlyToken
    player.address = batch.address
    return player


@contextmanager
def _left_to_fail_alone() -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError):
        raise  # the database is down or full, which each batch would only find out again
    except Exception:
        return


def _remember(memory: dict[UUID, T], game_id: UUID, value: T) -> None:
    memory[game_id] = value
    if len(memory) > GAMES_IN_MEMORY:
        del memory[next(iter(memory))]
