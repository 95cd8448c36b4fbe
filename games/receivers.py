"""What a change to an account means for its games."""

from django.db.models import QuerySet
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import LostRank, guest_merging, player_changed
from games.models import FINISHED, Game, Status, Unranked
from games.moderation import APPROVE, RANKED
from games.signals import wins_changed


@receiver(guest_merging)
def transfer_games(guest: Player, player: Player, **kwargs: object) -> list[LostRank]:
    lost = [
        rank
        for guest_try in guest.games.filter(first_try=True).order_by("created_at")
        for rank in _keep_one_first_try(guest_try, guest, player)
    ]
    # Reconsidering reads the account's whole history, and most guests bring nothing to it.
    has_results = guest.games.filter(status__in=FINISHED).exists()
    guest.games.update(player=player)
    if has_results:
        reconsider_wins(player)
    return lost


def _keep_one_first_try(guest_try: Game, guest: Player, player: Player) -> list[LostRank]:
    assert guest_try.daily
    tries = Game.objects.at_daily(guest_try.daily, guest_try.variant, guest_try.level)
    # Locked, so that no first move slips in between the decision and its effect.
    own = list(tries.filter(player=player).select_for_update(no_key=True))
    if not own:
        return []
    second = tries.filter(player=guest if any(game.seq for game in own) else player)
    second.update(first_try=False)
    lost = _unrank(second)
    both = tries.filter(player__in=[guest, player])
    if both.filter(status=Status.WON).exists():
        # A winner may see the mines.
        lost += _unrank(both.exclude(status__in=FINISHED))
    return lost


def _unrank(tries: QuerySet[Game]) -> list[LostRank]:
    lost = [
        LostRank(game.id, game.variant, game.level, game.daily, game.status == Status.WON)
        for game in tries.filter(unranked_reason__in=[RANKED, Unranked.HELD])
        if game.daily
    ]
    # Staff can reverse their own decisions, so those must give way too.
    could_rank = tries.filter(unranked_reason__in=[RANKED, *APPROVE.before])
    could_rank.update(unranked_reason=Unranked.SECOND_TRY)
    return lost


@receiver(player_changed)
def reconsider_wins(player: Player, **kwargs: object) -> None:
    if player.is_bot:
        # No pace is implausible for a bot.
        player.games.filter(unranked_reason=Unranked.HELD).update(unranked_reason=RANKED)
    wins_changed.send(Game, player=player)
