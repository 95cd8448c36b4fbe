"""What a change to an account means for its games."""

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging, player_changed
from games.models import FINISHED, Game, Unranked
from games.moderation import APPROVE, RANKED
from games.signals import wins_changed


@receiver(guest_merging)
def transfer_games(guest: Player, player: Player, **kwargs: object) -> None:
    for guest_try in guest.games.filter(first_try=True):
        own_try = player.games.filter(
            first_try=True, daily=guest_try.daily, variant=guest_try.variant, level=guest_try.level
        ).first()
        if own_try:
            _make_second_try(own_try if _came_first(guest_try, own_try) else guest_try)
    # Reconsidering reads the account's whole history, and most guests bring nothing to it.
    has_results = guest.games.filter(status__in=FINISHED).exists()
    guest.games.update(player=player)
    if has_results:
        reconsider_wins(player)


def _came_first(guest_try: Game, own_try: Game) -> bool:
    # Merely opening it first is not enough: it could be held open as a spare try.
    return guest_try.finished_at is not None and guest_try.finished_at < own_try.created_at


def _make_second_try(game: Game) -> None:
    # Staff can reverse their own decisions, so those must give way too.
    could_rank = [RANKED, *APPROVE.before]
    row = Game.objects.filter(pk=game.pk)
    row.update(first_try=False)
    row.filter(unranked_reason__in=could_rank).update(unranked_reason=Unranked.SECOND_TRY)


@receiver(player_changed)
def reconsider_wins(player: Player, **kwargs: object) -> None:
    if player.is_bot:
        # No pace is implausible for a bot.
        player.games.filter(unranked_reason=Unranked.HELD).update(unranked_reason=RANKED)
    wins_changed.send(Game, player=player)
