from celery import shared_task

from config.website import activity


@shared_task
def count_activity() -> None:
    activity.count_unsettled_days()
