"""An address serves for resets once its account has followed a link that was mailed to it."""

from urllib.parse import urlencode

from django.core import signing
from django.core.mail import send_mail
from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from accounts.errors import EmailTaken
from accounts.models import Player
from common.addresses import site_name

LINK_SECONDS = 3 * 24 * 3600


def set_email(player: Player, email: str) -> None:
    is_same = email.lower() == player.email.lower()
    player.email_confirmed = not email or (is_same and player.email_confirmed)
    player.email = email
    player.save(update_fields=["email", "email_confirmed"])


def _signer(player: Player) -> signing.TimestampSigner:
    """What it signs holds for this account and this address, and shows neither."""
    return signing.TimestampSigner(salt=f"confirm {player.pk} {player.email.lower()}", sep=".")


def send_confirmation(player: Player, site_url: str) -> None:
    link = f"{site_url.rstrip('/')}/account?{urlencode({'confirm': _signer(player).sign('email')})}"
    text = _(
        'This address was given for the %(site)s account "%(name)s".\n\n'
        "To confirm it, open this link and sign in:\n%(link)s\n\n"
        "The link works for three days. If the account is not yours, ignore this message.\n"
    ) % {"name": player.username, "link": link, "site": site_name()}
    subject = _("Confirm your address for {site}").format(site=site_name())
    send_mail(subject, text, None, [player.email])


@transaction.atomic
def confirm(player: Player, token: str) -> Player:
    """Only the account itself can, or whoever got a mistyped address's mail could take it over."""
    # Locking all who claim the address lets only one of them have it.
    claimants = Player.objects.filter(email__iexact=player.email).exclude(email="")
    locked = {each.pk: each for each in claimants.select_for_update(no_key=True).order_by("pk")}
    claimant = locked.pop(player.pk, None)
    if claimant is None or not _is_valid(claimant, token):
        raise ValidationError(
            {"token": _("This link has expired, or is for another account or address.")}
        )
    if not claimant.email_confirmed and any(other.email_confirmed for other in locked.values()):
        raise EmailTaken
    claimant.email_confirmed = True
    claimant.save(update_fields=["email_confirmed"])
    return claimant


def _is_valid(player: Player, token: str) -> bool:
    try:
        _signer(player).unsign(token, max_age=LINK_SECONDS)
    except signing.BadSignature:
        return False
    return True
