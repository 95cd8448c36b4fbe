from celery import shared_task

from games import cleanup
from games.coaching.tasks import make_review
from games.races import lobby, running
from games.training import studying

__all__ = ["make_review"]

STUDY_SECONDS = 1


@shared_task
def remove_unstarted_games() -> int:
    cleanup.forget_old_keys()
    cleanup.remove_unused_boards()
    return cleanup.remove_unstarted_games()


@shared_task
def finish_overdue_races() -> int:
    return running.finish_overdue_races()


@shared_task
def remove_old_races() -> int:
    return lobby.remove_old_races()


@shared_task(name=studying.STUDY_TASK)
def study_games(player_id: int) -> None:
    """A few at a time, so that one player's backlog keeps nobody else waiting."""
    if not studying.study_games(player_id, STUDY_SECONDS):
        studying.queue_studies(player_id)
