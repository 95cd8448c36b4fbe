from django.db import transaction
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging
from games import play
from games.models import Game, Status
from games.races.models import Racer
from games.races.running import poll
from games.signals import game_ended


@receiver(game_ended)
def finish_race_after_last_game(game: Game, **kwargs: object) -> None:
    if game.secret_until and (racer := Racer.objects.filter(game=game).first()):
        # Afterwards, so that of two who finish together at least one sees the other's result.
        transaction.on_commit(lambda: poll(None, racer.race_id), robust=True)


@receiver(guest_merging)
def transfer_races(guest: Player, player: Player, **kwargs: object) -> None:
    """Where both have a seat, the one that has come further stays."""
    for guests in guest.racers.filter(race__racers__player=player):
        dropped = min(guests, player.racers.get(race=guests.race_id), key=_how_far)
        if dropped.game and not dropped.game.is_finished:
            play.resign(dropped.game.player, dropped.game.pk)
        dropped.delete()
    guest.racers.update(player=player)


def _how_far(racer: Racer) -> tuple[bool, int]:
    return (racer.game.status == Status.WON, racer.game.seq) if racer.game else (False, -1)
