from django.db import transaction
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging
from common.news import publish
from games import play
from games.models import Game, Status
from games.races import quick
from games.races.models import Race, Racer, topic_of
from games.races.running import poll
from games.signals import game_ended


@receiver(post_save, sender=Race)
@receiver([post_save, post_delete], sender=Racer)
def publish_change(instance: Race | Racer, **kwargs: object) -> None:
    publish(topic_of(instance.race_id if isinstance(instance, Racer) else instance.pk))


@receiver(game_ended)
def finish_race_after_last_game(game: Game, **kwargs: object) -> None:
    if game.secret_until and (racer := Racer.objects.filter(game=game).first()):
        publish(topic_of(racer.race_id))
        # Afterwards, so that of two who finish together at least one sees the other's result.
        transaction.on_commit(lambda: poll(None, racer.race_id), robust=True)


@receiver(guest_merging)
def transfer_races(guest: Player, player: Player, **kwargs: object) -> None:
    """Where both have a seat, the one that has come further stays."""
    if quick.current_race(guest) and quick.current_race(player):
        # One person must not be paired into a second race.
        for each in guest, player:
            quick.stop_waiting(each)
    for guests in guest.racers.filter(race__racers__player=player):
        dropped = min(guests, player.racers.get(race=guests.race_id), key=_how_far)
        if dropped.game and not dropped.game.is_finished:
            play.resign(dropped.game.player, dropped.game.pk)
        dropped.delete()
    guest.racers.update(player=player)


def _how_far(racer: Racer) -> tuple[bool, int]:
    return (racer.game.status == Status.WON, racer.game.seq) if racer.game else (False, -1)
