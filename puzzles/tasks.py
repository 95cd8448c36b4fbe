"""Each task only makes what is missing, so it can be repeated, raced or killed."""

from celery import shared_task

from puzzles import curation
from puzzles.dailies import scheduling
from puzzles.designs import finishing
from puzzles.drills import stock
from puzzles.pool import refill, slow_refill, waiting

# After this long a task gives way to the others in the queue.
TOP_UP_SECONDS = 3
DRILL_SECONDS = 1
SCHEDULE_SECONDS = 10
COUNTING_SECONDS = 2


@shared_task(name=waiting.TOP_UP_TASK)
def top_up_pool() -> None:
    if not refill.top_up(TOP_UP_SECONDS):
        waiting.request_top_up()


@shared_task(name=waiting.SLOW_TOP_UP_TASK)
def top_up_slow_pool() -> None:
    """One board a run, so that a player who asks for another kind is next."""
    scheduling.schedule_slow()
    if short := slow_refill.short_shelves():
        slow_refill.add_board(short[0].kind)
        waiting.request_top_up(waiting.SLOW_TOP_UP_TASK)


@shared_task(name=stock.STOCK_TASK)
def top_up_drills() -> None:
    if not stock.top_up(DRILL_SECONDS):
        waiting.request_top_up(stock.STOCK_TASK)


@shared_task(name=finishing.TASK)
def finish_designs() -> None:
    """One draft a run, so that the slow shelves have their turn between any two."""
    if finishing.finish_next():
        waiting.request_top_up(finishing.TASK)


@shared_task
def schedule_dailies() -> None:
    scheduling.schedule(SCHEDULE_SECONDS)
    curation.count_missing_stalls(COUNTING_SECONDS)
