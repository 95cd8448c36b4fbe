"""Having a worker finish a draft. The table is the queue, so a job outlives a broker or worker."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from random import SystemRandom
from time import monotonic
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from accounts.services import lock_player
from puzzles.designs.drafts import FINAL_SECONDS, judge, own_design, store_board, stored_verdict
from puzzles.designs.errors import AlreadyFinishing, CannotFinish, Published
from puzzles.designs.models import Design, Finishing
from puzzles.engine.generation.finishing import Unfinishable, finish, has_room
from puzzles.engine.generation.verification import BoardVerdict
from puzzles.engine.rules.grades import Grade
from puzzles.pool import slow_refill
from puzzles.pool.waiting import request_top_up

# By name, because the task's module imports this one.
TASK = "puzzles.tasks.finish_designs"
REPORT_SECONDS = 0.5
# The same worker fills the slow shelves, so a long job stops this often for a player who waits.
GIVE_WAY_SECONDS = 5
# A job that has been silent for this long was left by a worker that died.
ABANDONED = timedelta(seconds=20)
OUR_FAULT = "server_error"


class Cancelled(Exception):
    """The job's row has gone."""


def ask_to_finish(player: Player, design_id: UUID, grade: Grade) -> None:
    """Asking again for the same grade changes nothing, and for another starts afresh."""
    # Before the transaction, which on SQLite every move waits for.
    design = own_design(player, design_id)
    picture = design.board
    if not design.published_at and not has_room(picture, design.locked_on(picture)):
        raise CannotFinish
    jobs = Finishing.objects.filter(player=player)
    if design.published_at or not jobs.filter(design=design, grade=grade).exists():
        with transaction.atomic():
            lock_player(player.pk)
            if own_design(player, design_id).published_at:
                raise Published
            if jobs.exclude(design=design).exists():
                raise AlreadyFinishing
            jobs.exclude(grade=grade).delete()
            Finishing.objects.get_or_create(player=player, design=design, grade=grade.value)
            Design.objects.filter(pk=design.pk).update(failure="")
    request_top_up(TASK)


def cancel_finishing(player: Player, design_id: UUID) -> None:
    Finishing.objects.filter(design=own_design(player, design_id)).delete()


def jobs_ahead(job: Finishing) -> int:
    return 0 if job.worked_at else Finishing.objects.filter(pk__lt=job.pk).count()


def finish_next() -> bool:
    """Do the job that has waited longest, and say whether there was one."""
    now = timezone.now()
    waiting = Finishing.objects.filter(Q(worked_at=None) | Q(worked_at__lt=now - ABANDONED))
    job = waiting.select_related("design").order_by("pk").first()
    if job and waiting.filter(pk=job.pk).update(worked_at=now):
        with suppress(Cancelled):
            _work_on(job)
    return job is not None


def _work_on(job: Finishing) -> None:
    picture = job.design.board
    locked = job.design.locked_on(picture)
    try:
        board = finish(picture, locked, Grade(job.grade), SystemRandom(), _reporter(job))
    except Unfinishable as error:
        _end(job, error.remedy.value)
    except Cancelled:
        raise
    except Exception:
        # Or the same job would fail again every few seconds.
        _end(job, OUR_FAULT)
        raise
    else:
        _end(job, judge(board, FINAL_SECONDS))


def _reporter(job: Finishing) -> Callable[[float], None]:
    due, turn_ends, best = monotonic() + REPORT_SECONDS, monotonic() + GIVE_WAY_SECONDS, 0.0

    def report(share: float) -> None:
        nonlocal due, turn_ends, best
        best = max(best, share)
        if monotonic() >= turn_ends:
            if slow_refill.is_awaited() and (short := slow_refill.short_shelves()):
                slow_refill.add_board(short[0].kind)
            turn_ends = monotonic() + GIVE_WAY_SECONDS
        if monotonic() >= due:
            row = Finishing.objects.filter(pk=job.pk)
            if not row.update(progress=round(best, 2), worked_at=timezone.now()):
                raise Cancelled
            due = monotonic() + REPORT_SECONDS

    return report


@transaction.atomic
def _end(job: Finishing, outcome: BoardVerdict | str) -> None:
    """Store the finished board, or what to change."""
    # Not `lock_player`: a guest may have joined an account meanwhile.
    list(Player.objects.filter(designs=job.design_id).select_for_update(no_key=True, of=["self"]))
    deleted, _ = Finishing.objects.filter(pk=job.pk).delete()
    if not deleted:
        return
    design = Design.objects.get(pk=job.design_id)
    if isinstance(outcome, str):
        design.failure = outcome
        design.save(update_fields=["failure"])
    else:
        board = outcome.board
        store_board(design, board, design.locked_on(board), stored_verdict(outcome))
