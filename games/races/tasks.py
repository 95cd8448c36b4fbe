from celery import shared_task

from games.races import lobby


@shared_task
def remove_old_races() -> int:
    return lobby.remove_old_races()
