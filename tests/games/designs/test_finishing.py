from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from puzzles import tasks
from puzzles.designs import finishing
from puzzles.designs.models import Finishing
from puzzles.engine.generation import finishing as finisher
from puzzles.engine.notation.described import write_described
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.variants import SLOW_DAILY_KINDS
from puzzles.pool import slow_refill, waiting
from tests.games.designs.boards import GUESSED, PICTURE, at, draft
from tests.support.play import assert_problem


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(finishing, "SystemRandom", lambda: Random(1))
    monkeypatch.setattr(finisher, "SECONDS_A_CELL", 10)


def ask(client, design, grade="easy"):
    return client.post(at(design, "finish/"), {"grade": grade})


def picture_of(design):
    shape = design["board"]["shape"]
    colours = [group for group in shape["groups"] if group["kind"] == "colour"]
    return shape["cells"], [(group["name"], group["cells"]) for group in colours]


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_picture_becomes_a_proved_board_of_the_grade(me, grade):
    design = draft(me, PICTURE)
    asked = ask(me, design, grade)
    assert (asked.status_code, asked.json()["finishing"]) == (202, True)
    assert finishing.finish_next()
    done = me.get(at(design)).json()
    assert (done["finishing"], done["verdict"]["grade"]) == (False, grade)
    assert picture_of(done) == picture_of(design)
    assert not finishing.finish_next()


def test_locked_cells_stay_as_they_are(me):
    locked = [{"row": 0, "col": col} for col in range(4)]
    design = draft(me, sketch("squares", "*o-... " + "...... " * 5), locked=locked)
    ask(me, design, "medium")
    finishing.finish_next()
    done = me.get(at(design)).json()
    assert (done["verdict"]["grade"], done["locked"]) == ("medium", locked)
    assert done["board"]["layout"][0][:4] == "*..."
    assert [cell for cell in done["board"]["clues"] if cell in locked] == [locked[1]]
    assert [cell for cell in done["board"]["blanks"] if cell in locked] == [locked[2]]


def test_a_picture_that_cannot_be_finished_is_told_what_to_change(me, monkeypatch):
    assert "20 cells" in assert_problem(ask(me, draft(me, GUESSED)), 409, "cannot_finish")["detail"]
    monkeypatch.setattr(finisher, "SECONDS_A_CELL", -1)
    design = draft(me, sketch("squares", "." * 25))
    ask(me, design, "hard")
    finishing.finish_next()
    failed = me.get(at(design)).json()
    assert (failed["finishing"], failed["board"]) == (False, design["board"])
    assert "Thicken" in failed["failure"]


def test_a_player_has_one_job_and_waits_their_turn(me, other):
    first, second, theirs = draft(me, PICTURE), draft(me, PICTURE), draft(other, PICTURE)
    ask(me, first)
    assert_problem(ask(me, second), 409, "already_finishing")
    assert ask(other, theirs).json()["progress"]["ahead"] == 1
    me.delete(at(first, "finish/"))
    assert ask(me, second).json()["progress"]["ahead"] == 1


@pytest.mark.parametrize("is_edit", [False, True])
def test_cancelling_or_editing_during_the_work_discards_it(me, monkeypatch, is_edit):
    design = draft(me, PICTURE)
    ask(me, design)

    def interrupted(*arguments):
        if is_edit:
            me.put(at(design), {"board": write_described(GUESSED)})
        else:
            me.delete(at(design, "finish/"))
        return finisher.finish(*arguments)

    monkeypatch.setattr(finishing, "finish", interrupted)
    finishing.finish_next()
    after = me.get(at(design)).json()
    assert (after["finishing"], after["verdict"]["mines"]) == (False, int(is_edit))


def test_the_job_of_a_worker_that_died_is_taken_up_again(me):
    ask(me, draft(me, PICTURE))
    Finishing.objects.update(worked_at=timezone.now() + timedelta(hours=1))
    assert not finishing.finish_next()
    Finishing.objects.update(worked_at=timezone.now() - 2 * finishing.ABANDONED)
    assert finishing.finish_next()


def test_a_run_does_one_job_and_goes_to_the_back_of_its_queue(me, other, monkeypatch):
    queued = []
    monkeypatch.setattr(waiting, "request_top_up", queued.append)
    for client in me, other:
        ask(client, draft(client, PICTURE))
    tasks.finish_designs()
    assert (Finishing.objects.get().player, queued) == (other.player, [finishing.TASK])


@pytest.mark.parametrize("is_awaited", [False, True])
def test_a_long_job_stops_every_five_seconds_for_a_player_who_waits(me, monkeypatch, is_awaited):
    kind, seconds, made = list(SLOW_DAILY_KINDS)[-1], [0], []
    monkeypatch.setattr(finishing, "monotonic", lambda: seconds[-1])
    monkeypatch.setattr(slow_refill, "add_board", lambda kind: made.append((seconds[-1], kind)))
    monkeypatch.setattr(waiting, "nudge_workers", lambda task: None)
    if is_awaited:
        waiting.ask_for(kind)

    def slowly(picture, locked, grade, random, report):
        for second in range(1, 13):
            seconds.append(second)
            report(0.5)
        return finisher.finish(picture, locked, grade, random)

    monkeypatch.setattr(finishing, "finish", slowly)
    design = draft(me, PICTURE)
    ask(me, design)
    finishing.finish_next()
    assert made == ([(5, kind), (10, kind)] if is_awaited else [])
    assert me.get(at(design)).json()["verdict"]["solvable"]
