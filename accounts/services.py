"""The life of an account."""

import secrets
from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import AuthenticationFailed, NotFound, ValidationError

from accounts import allowance, naming, pending
from accounts.errors import AlreadyRegistered, TooManyTokens, WrongCredentials
from accounts.models import NAME_TAKEN, NameReport, Pending, Player, Scope, Token
from accounts.names import GUEST_PREFIX, name_key
from accounts.signals import LostRank, guest_merging
from accounts.tokens import digest_of, issue_token
from common.rows import Columns

MAX_PERSONAL_TOKENS = 50

GONE = gettext_lazy("The account no longer exists.")
_PLAYER = Columns(Player)


def lock_player(player_id: int) -> Player:
    """Make the changes to one player's account, tries and scores happen one at a time."""
    # The lock lets rows that refer to the player be written meanwhile.
    player = _PLAYER.find("id = %s", player_id, lock=True)
    if player is None or player.is_leaving:
        raise AuthenticationFailed(GONE)
    return player


def lock_with(player_id: int, other_id: int) -> Player | None:
    """Lock a player and another to whom they are about to refer. None if that one has left."""
    # In the order of their ids, so that two who do this to each other cannot wait for ever.
    both = Player.objects.filter(pk__in=[player_id, other_id]).order_by("pk")
    staying = {each.pk: each for each in both.select_for_update(no_key=True) if not each.is_leaving}
    if player_id not in staying:
        raise AuthenticationFailed(GONE)
    return staying.get(other_id)


def create_guest() -> Player:
    fields = {"is_guest": True, "password": make_password(None)}
    for digits in range(2, 9):
        with suppress(IntegrityError), transaction.atomic():
            return Player.objects.create(username=naming.guest_name(digits), **fields)
    return Player.objects.create(username=_no_name(), **fields)


def _no_name() -> str:
    return GUEST_PREFIX + secrets.token_hex(7)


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
        player.pending = Pending.LISTING if guest else ""
        player.email_confirmed = not email
        if clash := player.name_clash():
            raise ValidationError({"username": clash})
        try:
            player.save()
        except IntegrityError:
            raise ValidationError({"username": NAME_TAKEN}) from None
    if guest:
        pending.work_on(player.pk)
        player.pending = ""
    return player


def sign_in(caller: Player | None, username: str, password: str) -> tuple[Player, list[LostRank]]:
    """The account, which takes over a calling guest's games, and the ranks that this cost."""
    player = authenticate(username=naming.current_name(username), password=password)
    if player is None:
        raise WrongCredentials
    Player.objects.filter(pk=player.pk).update(last_login=timezone.now())
    return player, _merge(caller, player) if caller and caller.is_guest else []


def _merge(guest: Player, player: Player) -> list[LostRank]:
    with transaction.atomic():
        # Always in the order of their ids, so that two merges cannot wait for each other.
        locked = {pk: lock_player(pk) for pk in sorted((guest.pk, player.pk))}
        if not locked[guest.pk].is_guest:
            return []
        guest_merging.send(Player, guest=guest, player=locked[player.pk])
        _close(locked[guest.pk], heir=player)
    return pending.work_on(guest.pk)


def sign_out(secret: str) -> None:
    Token.objects.filter(digest=digest_of(secret)).delete()


def delete_account(player: Player) -> None:
    close_account(player)
    pending.work_on(player.pk)


@transaction.atomic
def close_account(player: Player) -> None:
    """The first step of deleting it, which is quick and makes the others certain."""
    _close(lock_player(player.pk), heir=None)


def _close(player: Player, heir: Player | None) -> None:
    """From here on nobody can act as the player, and no row of theirs shows who they were."""
    player.username, player.email, player.password = _no_name(), "", make_password(None)
    player.is_active, player.pending, player.heir = False, Pending.LEAVING, heir
    player.save()
    player.former_names.all().delete()
    history = LogEntry.objects.filter(
        content_type__app_label="accounts", content_type__model="player", object_id=str(player.pk)
    )
    history.update(object_repr="A deleted player", change_message="")


@transaction.atomic
def create_personal_token(player: Player, name: str, scope: str = Scope.FULL) -> tuple[Token, str]:
    if lock_player(player.pk).tokens.exclude(name="").count() >= MAX_PERSONAL_TOKENS:
        raise TooManyTokens
    return issue_token(player, name, scope)


@transaction.atomic
def report_name(reporter: Player, username: str) -> None:
    others = Player.objects.filter(is_active=True, is_guest=False).exclude(pk=reporter.pk)
    found = others.filter(username_key=name_key(username)).first()
    if not (player := found and lock_with(reporter.pk, found.pk)):
        raise NotFound(_("No other account has this name."))
    allowance.charge(reporter, extra_bytes=allowance.ROW_BYTES)
    NameReport.objects.get_or_create(player=player, reporter=reporter)


@transaction.atomic
def replace_name(player: Player) -> Player:
    player = lock_player(player.pk)
    old_name, player.username = player.username, naming.neutral_name()
    player.save()
    naming.note_renamed(player, old_name)
    return player


def set_barred(player: Player, barred: bool) -> None:
    with transaction.atomic():
        player = lock_player(player.pk)
        player.is_barred, player.pending = barred, Pending.LISTING
        player.save(update_fields=["is_barred", "pending"])
    pending.work_on(player.pk)
