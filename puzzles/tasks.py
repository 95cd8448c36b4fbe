"""Both tasks only make what is missing, so either can be repeated, raced or killed."""

from celery import shared_task

from puzzles import dailies, nudge, refill

# After this long a task gives way to the others in the queue.
TOP_UP_SECONDS = 3
SCHEDULE_SECONDS = 10


@shared_task(name=nudge.TOP_UP_TASK)
def top_up_pool() -> None:
    if not refill.top_up(TOP_UP_SECONDS):
        nudge.request_top_up()


@shared_task
def schedule_dailies() -> None:
    dailies.schedule(SCHEDULE_SECONDS)
