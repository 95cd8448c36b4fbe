from celery import shared_task

from accounts import cleanup, reset


@shared_task(autoretry_for=(OSError,), retry_backoff=10, max_retries=4)
def send_reset_links(email: str, site_url: str) -> None:
    """Runs in a worker so that the time to answer does not tell whether the address is known."""
    reset.send_reset_links(email, site_url)


@shared_task
def remove_unused() -> int:
    return cleanup.remove_dead_sign_ins() + cleanup.remove_idle_guests()
