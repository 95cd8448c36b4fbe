"""Sending mail, and removing the guests and sign-ins that nobody will come back for."""

from datetime import timedelta

from celery import shared_task
from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts import emails, passwords, pending
from accounts.models import Player, Token
from accounts.tokens import NOTE_USE_AFTER, SIGN_IN_AGE
from common.chunks import delete_in_chunks
from common.languages import ENGLISH, in_language

KEEP_IDLE_GUESTS = timedelta(days=30)
# After this long the task gives way to other upkeep. Its next run goes on.
PENDING_SECONDS = 25


@shared_task(autoretry_for=(OSError,), retry_backoff=10, max_retries=4)
def send_reset_links(email: str, site_url: str, language: str = ENGLISH) -> None:
    """Runs in a worker so that the time to answer does not tell whether the address is known."""
    in_language(language, passwords.send_reset_links, email, site_url)


@shared_task(autoretry_for=(OSError,), retry_backoff=10, max_retries=4)
def send_confirmation(player_id: int, site_url: str, language: str = ENGLISH) -> None:
    if (
        player := Player.objects.filter(pk=player_id, email_confirmed=False)
        .exclude(email="")
        .first()
    ):
        in_language(language, emails.send_confirmation, player, site_url)


@shared_task
def finish_pending_changes() -> None:
    pending.work_on_all(PENDING_SECONDS)


@shared_task
def remove_unused() -> int:
    return remove_dead_sign_ins() + remove_idle_guests()


def remove_idle_guests() -> int:
    """Delete the guests who have no game and have stayed away, and return how many."""
    since = timezone.now() - KEEP_IDLE_GUESTS
    came_back = Token.objects.filter(player=OuterRef("pk"), used_at__gte=since)
    played = Player.objects.filter(pk=OuterRef("pk"), games__isnull=False)
    idle = Player.objects.filter(
        ~Exists(came_back), ~Exists(played), is_guest=True, date_joined__lt=since
    )
    return delete_in_chunks(idle, 50)


def remove_dead_sign_ins() -> int:
    """Delete the sign-ins that have been unused for longer than a cookie lasts."""
    since = timezone.now() - SIGN_IN_AGE - NOTE_USE_AFTER
    dead = Token.objects.filter(name="", used_at__lt=since)
    return delete_in_chunks(dead, 500)
