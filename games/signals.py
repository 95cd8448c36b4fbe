"""How the rankings and races hear about games.

Each is sent inside the change's transaction with the player's row locked, so a game and its score
commit together, and one player's scores change one at a time.
"""

from django.dispatch import Signal

# game: it has just been won, ranked or not.
game_won = Signal()

# game: it has just been won, lost or given up.
game_ended = Signal()

# player, games: these have become the player's, or may have become ranked.
wins_added = Signal()

# player, game_id: staff have changed whether this win is ranked.
win_decided = Signal()

# race: it has its places. The race's row is locked, and no player's.
race_finished = Signal()
