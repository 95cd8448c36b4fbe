"""What a change to an account means for its games."""

from operator import attrgetter

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.merging import moves_with_guest
from accounts.models import Player
from accounts.signals import LostRank, player_changed
from games.imports.importing import drop_repeated_imports
from games.models import FINISHED, RANKED_SOURCES, Game, Source, Status, Unranked
from games.moderation import APPROVE, RANKED
from games.signals import wins_added
from puzzles import sharing
from puzzles.engine.variants import CUSTOM
from puzzles.models import Puzzle


def transfer_games(games: QuerySet[Game], guest: Player, player: Player) -> list[LostRank]:
    # The tries at one daily are judged together, so they move together.
    same_daily = {name: OuterRef(name) for name in ("daily", "variant", "level")}
    days = {*games.exclude(daily=None).values_list("daily", flat=True)}
    tries = guest.games.filter(Exists(games.filter(**same_daily)), daily__in=days)
    clashing = tries.filter(Exists(player.games.filter(**same_daily)), first_try=True)
    # Sorted here, or SQLite would walk the guest's whole history to get them in order.
    lost = [
        rank
        for guest_try in sorted(clashing, key=attrgetter("created_at"))
        for rank in _keep_one_first_try(guest_try, guest, player)
    ]
    ids = [*games.values_list("pk", flat=True), *tries.values_list("pk", flat=True)]
    moving = Game.objects.filter(pk__in=ids)
    moving.update(player=player)
    drop_repeated_imports(moving, player)
    _announce_wins(moving, player)
    return lost


# The newest first, since the guest may be in the middle of it.
moves_with_guest(Game, "player", "-created_at", transfer_games)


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
def release_held_wins(player: Player, limit: int, **kwargs: object) -> bool:
    if not player.is_bot:
        return False
    held = player.games.filter(unranked_reason=Unranked.HELD).order_by()
    ids = list(held.values_list("pk", flat=True)[:limit])
    _announce_wins(Game.objects.filter(pk__in=ids), player)
    return bool(ids)


def _announce_wins(games: QuerySet[Game], player: Player) -> None:
    if player.is_bot:
        # No pace is implausible for a bot.
        games.filter(unranked_reason=Unranked.HELD).update(unranked_reason=RANKED)
    wins_added.send(Game, player=player, games=games)


@receiver(post_delete, sender=Game)
def remove_own_board(instance: Game, **kwargs: object) -> None:
    """A board that a player chose goes with the last game on it, and its words with their own."""
    if not instance.puzzle_id or instance.source in RANKED_SOURCES:
        return
    imported = Puzzle.objects.filter(pk=instance.puzzle_id, state=Puzzle.State.IMPORTED)
    if instance.level == CUSTOM or imported.exists():
        sharing.withdraw(instance.puzzle_id, by_its_owner=instance.source == Source.OWN_LAYOUT)
