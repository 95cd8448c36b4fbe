from celery import shared_task

from games import cleanup
from games.coaching.tasks import make_review
from games.races.tasks import remove_old_races

__all__ = ["make_review", "remove_old_races", "remove_unstarted_games"]


@shared_task
def remove_unstarted_games() -> int:
    cleanup.forget_old_keys()
    return cleanup.remove_unstarted_games()
