from celery import shared_task

from games.coaching.services import finish_review


@shared_task
def make_review(game_id: str) -> None:
    finish_review(game_id)
