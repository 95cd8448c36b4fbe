import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from puzzles import tasks
from puzzles.engine.generation.generator import generate
from puzzles.models import Puzzle
from puzzles.pool import refill, shelves, waiting
from tests.puzzles.boards import EASY, MEDIUM, store, verified

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("two_shelves")]


def depths():
    return [stock.depth for stock in shelves.quick_shelves()]


@pytest.fixture
def requests(monkeypatch):
    made = []
    monkeypatch.setattr(waiting, "request_top_up", lambda *task: made.append(True))
    return made


def test_the_task_fills_every_shelf_and_a_repeat_adds_nothing(requests):
    tasks.top_up_pool()
    tasks.top_up_pool()
    assert depths() == [4, 4]
    assert Puzzle.objects.values("layout").distinct().count() == Puzzle.objects.count() == 8
    assert not requests


def test_the_task_gives_way_when_its_time_is_up_and_queues_the_rest(monkeypatch, requests):
    monkeypatch.setattr(tasks, "TOP_UP_SECONDS", 0)
    tasks.top_up_pool()
    assert depths() == [1, 1]
    assert requests


@pytest.mark.parametrize(("fuller", "emptier"), [(EASY, MEDIUM), (MEDIUM, EASY)], ids=str)
def test_the_emptiest_shelf_comes_first(fuller, emptier):
    store(fuller)
    assert [stock.kind for stock in refill.short_shelves()] == [emptier, fuller]


def test_a_grade_that_never_turns_up_does_not_starve_a_common_one(monkeypatch):
    def only_easy(kind, random, deadline):
        return generate(kind, random) if kind == EASY else None

    monkeypatch.setattr(shelves, "generate", only_easy)
    assert [refill.top_up(0) for _ in range(3)] == [False] * 3
    assert depths() == [4, 0]


def test_the_last_refill_is_remembered_when_the_shelf_is_empty_again():
    with time_machine.travel("2030-05-01 12:00Z", tick=False):
        refill.take_turn(shelves.quick_shelves()[0])
        then = timezone.now()
    shelves.claim(EASY, Puzzle.State.DEALT)
    assert [(stock.depth, stock.last_refill) for stock in shelves.quick_shelves()] == [
        (0, then),
        (0, None),
    ]


def test_fill_pool_shows_its_progress_and_adds_only_what_is_missing(capsys):
    store()
    call_command("fill_pool")
    shown = capsys.readouterr()
    assert depths() == [4, 4]
    assert "0/7" in shown.err
    assert shown.out == "The pool is full. Boards added: 7.\n"


def test_fill_pool_can_be_quiet(capsys):
    call_command("fill_pool", verbosity=0)
    assert depths() == [4, 4]
    assert capsys.readouterr() == ("", "")


def test_fill_pool_makes_the_slow_kinds_too_unless_told_not_to(monkeypatch, settings):
    settings.SLOW_POOL_DEPTH = 1
    monkeypatch.setattr(shelves, "generate", lambda kind, random, deadline: verified(kind))
    for options, depth in ({"quick": True}, 0), ({}, 1):
        call_command("fill_pool", verbosity=0, **options)
        assert {stock.depth for stock in shelves.slow_shelves()} == {depth}
