"""A race for those who watch it over a socket."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any
from uuid import UUID

from rest_framework.exceptions import AuthenticationFailed

from accounts.models import Player
from common.api import read_id
from common.languages import in_language
from games.models import Status
from games.races.api.responses import present_race
from games.races.lineup import NOTE_EVERY, Lineup
from games.races.models import Racer, RaceStatus, topic_of
from games.races.running import poll

PACER_SECONDS = 0.5


@lru_cache(maxsize=4096)
def topic_of_game(game_id: UUID) -> str:
    return topic_of(Racer.objects.filter(game=game_id).values_list("race", flat=True).first())


class WatchedRace:
    def __init__(self, named: object) -> None:
        self._id = read_id(named, "race")
        self.topic = topic_of(self._id)

    def read(self, watchers: Sequence[Any]) -> tuple[list[dict[str, Any] | None], float]:
        """Watching counts as polling: it is a sign of life, and brings a racer their game."""
        lineup = poll(None, self._id)
        for watcher in watchers:
            if _must_poll(lineup, watcher.player):
                # An account that is being deleted must not cost the others their sockets.
                with suppress(AuthenticationFailed):
                    lineup = poll(watcher.player, self._id)
        messages: list[dict[str, Any] | None] = []
        for watcher in watchers:
            race = in_language(watcher.language, present_race, lineup, watcher.player)
            shown, watcher.shown = watcher.shown, race | {"now": None}
            messages.append(None if shown == watcher.shown else {"type": "race", "race": race})
        return messages, _seconds_to_change(lineup)


def _seconds_to_change(lineup: Lineup) -> float:
    """Until time alone changes the race."""
    race = lineup.race
    if lineup.pacer_status == Status.PLAYING:
        return PACER_SECONDS
    moments = [race.pacer_at, race.starts_at, race.starts_at and lineup.ends_at]
    waits = [(moment - lineup.now).total_seconds() for moment in moments if moment]
    return min((wait for wait in waits if wait > 0), default=math.inf)


def _must_poll(lineup: Lineup, player: Player) -> bool:
    mine, status = lineup.entrant_of(player), lineup.race.status_at(lineup.now)
    if mine is None or mine.is_done or player.reads_only or status is RaceStatus.FINISHED:
        return False
    needs_game = status is RaceStatus.RUNNING and not mine.game
    return needs_game or lineup.is_pacer_due or lineup.silence_of(mine) > NOTE_EVERY
