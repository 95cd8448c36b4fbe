"""How the apps above hear about accounts. Each is sent inside the change's transaction."""

from django.dispatch import Signal

# guest, player: the guest is about to be deleted, and what they own should go to the player.
guest_merging = Signal()

# player: a guest has registered, or staff have changed whether a player may be listed.
player_changed = Signal()
