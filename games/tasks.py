from celery import shared_task

from games import cleanup
from games.coaching.tasks import make_review
from games.races import lobby

__all__ = ["make_review"]


@shared_task
def remove_unstarted_games() -> int:
    cleanup.forget_old_keys()
    return cleanup.remove_unstarted_games()


@shared_task
def remove_old_races() -> int:
    return lobby.remove_old_races()
