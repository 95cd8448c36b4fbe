"""Changing a password, and resetting one through a link sent by mail."""

from urllib.parse import urlencode

from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db import transaction
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.tokens import digest_of
from common.addresses import site_name

MESSAGE = _(
    'Someone asked to reset the password of the {site} account "{name}".\n\n'
    "Choose a new one here:\n{link}\n\n"
    "The link works once. If you did not ask for it, ignore this message and nothing changes.\n"
)


class RevokeTokens:
    """Listed among the password validators, which Django tells whenever it saves a new password.

    So a reset, the admin and `changepassword` all shut out whoever else held the account.
    """

    def validate(self, password: str, user: Player | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return "Setting it signs the player out everywhere, and revokes their tokens."

    def password_changed(self, password: str, user: Player) -> None:
        user.tokens.all().delete()


def change_password(player: Player, password: str, keep_secret: str) -> None:
    """Also revokes every token but the sign-in that asked, which `set_password` would not spare."""
    player.password = make_password(password)
    with transaction.atomic():
        player.save(update_fields=["password"])
        player.tokens.exclude(name="", digest=digest_of(keep_secret)).delete()


def reset_password(player: Player, password: str) -> None:
    player.set_password(password)
    with transaction.atomic():
        player.save(update_fields=["password"])


def send_reset_links(email: str, site_url: str) -> None:
    holders = Player.objects.filter(email__iexact=email, email_confirmed=True)
    for player in holders.filter(is_active=True, is_guest=False):
        query = {
            "uid": urlsafe_base64_encode(str(player.pk).encode()),
            "token": default_token_generator.make_token(player),
        }
        link = f"{site_url.rstrip('/')}/reset?{urlencode(query)}"
        text = MESSAGE.format(name=player.username, link=link, site=site_name())
        subject = _("Reset your {site} password").format(site=site_name())
        send_mail(subject, text, None, [player.email])


def player_for_link(uid: str, token: str) -> Player | None:
    try:
        player = Player.objects.get(pk=int(urlsafe_base64_decode(uid)), is_active=True)
    except (ValueError, Player.DoesNotExist):
        return None
    return player if default_token_generator.check_token(player, token) else None
