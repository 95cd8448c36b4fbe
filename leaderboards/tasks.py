from celery import shared_task

from games.fairplay.screening import screen_wins
from leaderboards.top_wins import top_wins

# After this long the task gives way to reviews. Its next run takes up the rest.
SCREENING_SECONDS = 10


@shared_task
def screen_top_wins() -> int:
    return screen_wins(top_wins(), SCREENING_SECONDS)
