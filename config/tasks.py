from celery import shared_task

from config.database import daily_backups


@shared_task
def back_up() -> None:
    daily_backups.keep_up()
