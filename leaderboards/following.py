"""Whom a player follows. It is theirs alone to see, and the followed player is not told."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.names import name_key
from accounts.services import lock_with
from leaderboards.errors import CannotFollowSelf, FollowingTooMany, NoSuchPlayer
from leaderboards.models import Follow
from leaderboards.profiles import profile_owner

MAX_FOLLOWED = 500


def followed_by(player: Player) -> QuerySet[Player]:
    return Player.objects.filter(followers__follower=player).order_by("username_key")


def circle_of(player: Player) -> list[int]:
    """The ids of the player and of those whom they follow."""
    return [player.pk, *player.follows.values_list("followed", flat=True)]


def is_following(player: Player | None, other: Player) -> bool:
    return player is not None and player.follows.filter(followed=other).exists()


@transaction.atomic
def follow(player: Player, username: str) -> None:
    other = profile_owner(player, username)
    if other == player:
        raise CannotFollowSelf
    if not lock_with(player.pk, other.pk):
        raise NoSuchPlayer
    if player.follows.exclude(followed=other).count() >= MAX_FOLLOWED:
        raise FollowingTooMany(
            _("You can follow {most} players. Unfollow one first.").format(most=MAX_FOLLOWED)
        )
    Follow.objects.get_or_create(follower=player, followed=other)


def unfollow(player: Player, username: str) -> None:
    player.follows.filter(followed__username_key=name_key(username)).delete()
