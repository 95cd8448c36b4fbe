"""How the apps above hear about accounts. A change is sent inside its transaction."""

from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.dispatch import Signal


class LostRank(NamedTuple):
    """A try at a daily that was ranked, or could have been, until two histories became one."""

    game: UUID
    variant: str
    level: str
    daily: date
    won: bool


# guest, player: the guest is about to be deleted, and what they own should go to the player.
# A receiver may return a list of LostRank, which the player is told.
guest_merging = Signal()

# player: a guest has registered, or staff have changed whether a player may be listed.
player_changed = Signal()

# player: their data is being downloaded. A receiver returns members to add to the document.
player_exporting = Signal()
