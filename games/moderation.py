"""Staff decisions about wins."""

from typing import NamedTuple

from django.db import transaction

from accounts.services import lock_player
from games.models import Game, Status, Unranked
from games.signals import win_decided

RANKED = ""


class Decision(NamedTuple):
    """Changes a win's `unranked_reason` from one of `before` to `after`."""

    verb: str
    done: str
    before: tuple[str, ...]
    after: str

    def applies_to(self, game: Game) -> bool:
        return game.status == Status.WON and game.unranked_reason in self.before

    @transaction.atomic
    def make(self, game: Game) -> bool:
        """Whether the game, as it is stored now, was one that this applies to."""
        player = lock_player(game.player_id)
        win = player.games.filter(pk=game.pk, status=Status.WON, unranked_reason__in=self.before)
        if not win.update(unranked_reason=self.after):
            return False
        win_decided.send(Game, player=player, game_id=game.pk)
        return True


APPROVE = Decision(
    "Approve", "Approved", (Unranked.HELD, Unranked.REJECTED, Unranked.VOIDED), RANKED
)
REJECT = Decision("Reject", "Rejected", (Unranked.HELD,), Unranked.REJECTED)
VOID = Decision("Void", "Voided", (RANKED,), Unranked.VOIDED)
DECISIONS = (APPROVE, REJECT, VOID)

approve, reject, void = APPROVE.make, REJECT.make, VOID.make
