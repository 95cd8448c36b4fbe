"""Each task only makes what is missing, so it can be repeated, raced or killed."""

from celery import shared_task

from puzzles import curation, dailies, nudge, refill, slow_refill

# After this long a task gives way to the others in the queue.
TOP_UP_SECONDS = 3
SCHEDULE_SECONDS = 10
COUNTING_SECONDS = 2


@shared_task(name=nudge.TOP_UP_TASK)
def top_up_pool() -> None:
    if not refill.top_up(TOP_UP_SECONDS):
        nudge.request_top_up()


@shared_task(name=nudge.SLOW_TOP_UP_TASK)
def top_up_slow_pool() -> None:
    """One board a run, so that a player who asks for another kind is next."""
    dailies.schedule_slow()
    if short := slow_refill.short_shelves():
        slow_refill.add_board(short[0].kind)
        nudge.request_top_up(nudge.SLOW_TOP_UP_TASK)


@shared_task
def schedule_dailies() -> None:
    dailies.schedule(SCHEDULE_SECONDS)
    curation.count_missing_stalls(COUNTING_SECONDS)
