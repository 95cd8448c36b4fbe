"""Staff decisions about wins. Each returns whether the game was one that it applies to."""

from collections.abc import Sequence

from django.db import transaction

from accounts.services import lock_player
from games.models import Game, Status, Unranked
from games.signals import wins_changed


def approve(game: Game) -> bool:
    """Rank a held win, or undo a rejection or a voiding."""
    return _decide(game, [Unranked.HELD, Unranked.REJECTED, Unranked.VOIDED], "")


def reject(game: Game) -> bool:
    return _decide(game, [Unranked.HELD], Unranked.REJECTED)


def void(game: Game) -> bool:
    return _decide(game, [""], Unranked.VOIDED)


@transaction.atomic
def _decide(game: Game, before: Sequence[str], after: str) -> bool:
    player = lock_player(game.player_id)
    wins = player.games.filter(pk=game.pk, status=Status.WON, unranked_reason__in=before)
    if not wins.update(unranked_reason=after):
        return False
    wins_changed.send(Game, player=player)
    return True
