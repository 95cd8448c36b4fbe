"""Changes to a player that touch their whole history, and so take many short transactions.

The player's row notes that one is pending. The request that began it works on it for a while, and
a worker finishes what is left, also after a crash.
"""

import logging
from contextlib import suppress

from django.db import DatabaseError

from accounts.merging import hand_over
from accounts.models import Pending, Player
from accounts.signals import LostRank, player_changed, player_leaving
from common.chunks import OutOfTime, Pace, erase

logger = logging.getLogger(__name__)

REQUEST_SECONDS = 5
# On PostgreSQL a step fails if somebody has just referred to a row that it deletes.
TRIES = 3


def work_on(player_id: int, seconds: float | None = None) -> list[LostRank]:
    """Finish the player's pending change, if time allows. Returns the ranks that a merge cost."""
    pace, lost = Pace(seconds or REQUEST_SECONDS), list[LostRank]()
    with suppress(OutOfTime):
        for tries_left in reversed(range(TRIES)):
            try:
                _finish(player_id, pace, lost)
                break
            except DatabaseError:
                if not tries_left:
                    logger.exception("A change to a player is left for later.")
    return lost


def work_on_all(seconds: float) -> None:
    waiting = list(Player.objects.exclude(pending="").values_list("pk", flat=True))
    for player_id in waiting:
        work_on(player_id, seconds / len(waiting))


def _finish(player_id: int, pace: Pace, lost: list[LostRank]) -> None:
    row = Player.objects.filter(pk=player_id)
    has_more = True
    while has_more:
        with pace.step(Player) as limit:
            player = row.select_for_update(no_key=True).first()
            if player is None or not player.pending:
                return
            signal = player_leaving if player.is_leaving else player_changed
            has_more = any(more for _, more in signal.send(Player, player=player, limit=limit))
            if not has_more and player.pending == Pending.LISTING:
                row.update(pending="")
                return
    assert player
    if player.heir_id:
        for rank in hand_over(player, pace):
            lost.append(rank)
    erase(row, pace)
