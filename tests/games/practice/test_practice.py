import pytest

from games.practice import stock
from puzzles.engine.generation.verification import verify
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.notation.records import describe
from puzzles.engine.rules.board import Board
from puzzles.models import Puzzle
from puzzles.pool import shelves, slow_refill
from tests.puzzles.boards import EASY, TESSERA, store, verified
from tests.support.factories import guest_client
from tests.support.play import API, assert_problem, resign, start

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    monkeypatch.setattr(stock, "SECONDS", 60)


def order(variant="tametsi", level="beginner", **fields):
    return guest_client().post(f"{API}/practice/", {"variant": variant, "level": level, **fields})


def test_quick_boards_are_new_and_proved_and_none_is_ever_dealt():
    pooled = [store(seed=seed) for seed in range(2)]
    response = order(count=20)
    assert response.status_code == 201
    boards = response.json()["boards"]
    layouts = {tuple(board["layout"]) for board in boards}
    assert len(layouts) == 20
    for board in boards:
        read = Board.from_text("\n".join(board["layout"]), Cell(**board["start"]))
        read.check()
        assert verify(EASY.variant, read).grade == board["grade"] == "easy"
    assert (
        list(Puzzle.objects.order_by("pk")) == list(shelves.pooled(EASY).order_by("pk")) == pooled
    )
    client = guest_client()
    dealt = {tuple(resign(client, start(client))["result"]["layout"]) for _ in range(4)}
    assert not dealt & layouts


def test_slow_boards_leave_the_shelf_for_good_and_half_of_it_stays(settings):
    settings.SLOW_POOL_DEPTH = 4
    shelved = [store(TESSERA) for _ in range(4)]
    assert order("tessera", count=20).json() == {"boards": [describe(verified(TESSERA))] * 2}
    assert "progress" in assert_problem(order("tessera"), 503, "pool_empty")
    assert list(Puzzle.objects.order_by("pk")) == shelved[:2]
    assert [shelves.deal(TESSERA), shelves.deal(TESSERA)] == shelved[:2]


def test_a_slow_board_is_made_when_asked_for_even_where_none_is_kept():
    assert_problem(order("tessera"), 503, "pool_empty")
    assert [(each.kind, each.missing) for each in slow_refill.short_shelves()] == [(TESSERA, 1)]


def test_a_request_that_runs_out_of_time_is_told_to_ask_again(monkeypatch):
    monkeypatch.setattr(stock, "SECONDS", -1)
    assert_problem(order(), 503, "pool_empty")


@pytest.mark.parametrize(
    "fields",
    [
        {"count": 21},
        {"count": 0},
        {"variant": "classic"},
        {"level": "custom"},
        {"grade": "fiendish"},
    ],
    ids=str,
)
def test_a_bad_order_names_its_field(fields):
    response = order(**fields)
    assert response.status_code == 400
    assert response.json()["errors"].keys() == fields.keys()
