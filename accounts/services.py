"""The life of an account."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils import timezone
from rest_framework.exceptions import AuthenticationFailed, ValidationError

from accounts.errors import AlreadyRegistered, TooManyTokens, WrongCredentials
from accounts.models import NAME_TAKEN, Player, Scope, Token
from accounts.names import GUEST_PREFIX
from accounts.signals import LostRank, guest_merging, player_changed
from accounts.tokens import digest_of, issue_token
from common.rows import Columns

MAX_PERSONAL_TOKENS = 50

_PLAYER = Columns(Player)


def lock_player(player_id: int) -> Player:
    """Make the changes to one player's account, tries and scores happen one at a time."""
    # The lock lets rows that refer to the player be written meanwhile.
    player = _PLAYER.find("id = %s", player_id, lock=True)
    if player is None:
        raise AuthenticationFailed("The account no longer exists.")
    return player


def create_guest() -> Player:
    name = GUEST_PREFIX + secrets.token_hex(7)
    return Player.objects.create(username=name, is_guest=True, password=make_password(None))


def register(
    guest: Player | None, username: str, password: str, email: str = "", bot: bool = False
) -> Player:
    hashed = make_password(password)  # slow by design, so done before any lock is taken
    with transaction.atomic():
        player = lock_player(guest.pk) if guest else Player(is_guest=True)
        if not player.is_guest:
            raise AlreadyRegistered
        player.username, player.password, player.email = username, hashed, email
        player.is_guest, player.is_bot, player.last_login = False, bot, timezone.now()
        try:
            player.save()
        except IntegrityError:
            raise ValidationError({"username": NAME_TAKEN}) from None
        if guest:
            player_changed.send(Player, player=player)
    return player


def sign_in(caller: Player | None, username: str, password: str) -> tuple[Player, list[LostRank]]:
    """The account, which takes over a calling guest's games, and the ranks that this cost."""
    player = authenticate(username=username, password=password)
    if player is None:
        raise WrongCredentials
    Player.objects.filter(pk=player.pk).update(last_login=timezone.now())
    return player, _merge(caller, player) if caller and caller.is_guest else []


@transaction.atomic
def _merge(guest: Player, player: Player) -> list[LostRank]:
    # Always in the order of their ids, so that two merges cannot wait for each other.
    locked = {pk: lock_player(pk) for pk in sorted((guest.pk, player.pk))}
    if not locked[guest.pk].is_guest:
        return []
    reports: Sequence[tuple[object, Any]] = guest_merging.send(
        Player, guest=guest, player=locked[player.pk]
    )
    guest.delete()
    return [rank for _, report in reports for rank in report or ()]


def sign_out(secret: str) -> None:
    Token.objects.filter(digest=digest_of(secret)).delete()


@transaction.atomic
def delete_account(player: Player) -> None:
    lock_player(player.pk).delete()


@transaction.atomic
def create_personal_token(player: Player, name: str, scope: str = Scope.FULL) -> tuple[Token, str]:
    if lock_player(player.pk).tokens.exclude(name="").count() >= MAX_PERSONAL_TOKENS:
        raise TooManyTokens
    return issue_token(player, name, scope)


@transaction.atomic
def set_barred(player: Player, barred: bool) -> None:
    player = lock_player(player.pk)
    player.is_barred = barred
    player.save(update_fields=["is_barred"])
    player_changed.send(Player, player=player)
