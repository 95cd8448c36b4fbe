from functools import partial

from django.db import transaction
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import LostRank, guest_merging
from games.models import Game
from games.races.models import Racer
from games.races.running import poll
from games.signals import game_ended


@receiver(game_ended)
def finish_race_after_last_game(game: Game, **kwargs: object) -> None:
    if game.secret_until and (racer := Racer.objects.filter(game=game).first()):
        # Afterwards, so that of two who finish together at least one sees the other's result.
        transaction.on_commit(partial(poll, None, racer.race_id), robust=True)


@receiver(guest_merging)
def transfer_races(guest: Player, player: Player, **kwargs: object) -> list[LostRank]:
    guest.racers.exclude(race__racers__player=player).update(player=player)
    return []
