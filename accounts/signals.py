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


# guest, player: the guest has signed in to the account. A receiver hands over the few rows that
# could clash with the account's. For the rest there is `merging.moves_with_guest`.
guest_merging = Signal()

# Receivers of these two change at most `limit` rows, and return whether they found any. Each is
# sent again, in a new transaction, until none has.

# player, limit: a guest has registered, or staff have changed whether a player may be listed.
player_changed = Signal()

# player, limit: the player's rows are about to be deleted, or handed to their `heir`.
player_leaving = Signal()

# player: staff have given them another name.
player_renamed = Signal()

# player: their data is being downloaded. A receiver returns members to add to the document,
# with an iterator for any list that has no limit.
player_exporting = Signal()
