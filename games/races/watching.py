"""A race for those who watch it over a socket."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from uuid import UUID

from accounts.models import Player
from common.api import read_id
from games.races.api import present_race
from games.races.lineup import NOTE_EVERY, Lineup
from games.races.models import Racer, RaceStatus, topic_of
from games.races.running import poll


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
                lineup = poll(watcher.player, self._id)
        messages: list[dict[str, Any] | None] = []
        for watcher in watchers:
            race = present_race(lineup, watcher.player)
            shown, watcher.shown = watcher.shown, race | {"now": None}
            messages.append(None if shown == watcher.shown else {"type": "race", "race": race})
        until_start = ((lineup.race.starts_at or lineup.now) - lineup.now).total_seconds()
        return messages, until_start if until_start > 0 else math.inf


def _must_poll(lineup: Lineup, player: Player) -> bool:
    mine, status = lineup.entrant_of(player), lineup.race.status_at(lineup.now)
    if mine is None or mine.is_done or player.reads_only or status is RaceStatus.FINISHED:
        return False
    return lineup.silence_of(mine) > NOTE_EVERY or (status is RaceStatus.RUNNING and not mine.game)
