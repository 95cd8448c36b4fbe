from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from games.models import Game
from games.signals import game_won, wins_changed
from leaderboards import scores


@receiver(game_won)
def on_win(game: Game, **kwargs: object) -> None:
    scores.record_win(game)


@receiver(wins_changed)
def on_wins_changed(player: Player, **kwargs: object) -> None:
    scores.rebuild(player.pk)


@receiver(pre_delete, sender=Player)
def on_player_deleted(instance: Player, **kwargs: object) -> None:
    scores.withdraw(instance.pk)
