from time import monotonic

import pytest

from puzzles.engine.rules.checker import check_proof
from puzzles.engine.rules.proof import SOLVER_VERSION, Proof
from puzzles.engine.variants import QUICK_KINDS
from puzzles.models import Puzzle
from puzzles.pool import refill, shelves
from tests.puzzles.boards import EASY, MEDIUM, state_of, store
from tests.support.environment import ON_POSTGRES
from tests.support.factories import guest_client
from tests.support.play import API, assert_problem, start

pytestmark = pytest.mark.django_db


def test_boards_are_dealt_oldest_first_and_only_from_their_own_shelf():
    other, first, second = store(MEDIUM), store(seed=1), store(seed=2)
    assert [shelves.deal(EASY), shelves.deal(EASY)] == [first, second]
    assert [state_of(each) for each in (first, second, other)] == ["dealt", "dealt", "pooled"]


def test_an_empty_shelf_deals_a_new_board_with_its_proof():
    puzzle = Puzzle.objects.get(pk=shelves.deal(EASY).pk)
    assert (puzzle.state, puzzle.grade, puzzle.solver_version) == ("dealt", "easy", SOLVER_VERSION)
    check_proof(EASY.variant, puzzle.board, EASY.grade, Proof.from_json(puzzle.proof))


def test_only_a_pooled_board_is_dealt_and_without_one_the_client_is_told_to_wait(no_luck):
    for state in set(Puzzle.State) - {Puzzle.State.POOLED}:
        store(state=state)
    response = guest_client().post(f"{API}/games/", {"variant": "tametsi", "level": "beginner"})
    assert_problem(response, 503, "pool_empty")
    assert response["Retry-After"] == "2"


def test_a_request_gives_the_generator_a_quarter_of_a_second(monkeypatch, real_deadlines):
    deadlines = []
    monkeypatch.setattr(
        shelves, "generate", lambda kind, random, deadline: deadlines.append(deadline)
    )
    before = monotonic()
    with pytest.raises(shelves.PoolEmpty):
        shelves.deal(EASY)
    [deadline] = deadlines
    assert before <= deadline - 0.25 <= monotonic()


def test_a_top_up_is_asked_for_after_the_claim(monkeypatch):
    depths = []
    monkeypatch.setattr(
        shelves, "nudge_workers", lambda: depths.append(shelves.pooled(EASY).count())
    )
    store()
    shelves.deal(EASY)
    assert depths == [0]


def test_shelves_count_only_pooled_boards_in_two_queries(settings, django_assert_num_queries):
    settings.POOL_DEPTH, settings.DEFAULT_GRADE_POOL_DEPTH = 3, 5
    store(), store(seed=1), store(state=Puzzle.State.DEALT), store(MEDIUM)
    with django_assert_num_queries(2):
        stocks = shelves.quick_shelves()
    assert tuple(stock.kind for stock in stocks) == QUICK_KINDS
    stocked = {stock.kind: (stock.depth, stock.missing) for stock in stocks if stock.depth}
    assert stocked == {EASY: (2, 3), MEDIUM: (1, 2)}


def test_a_first_start_is_ready_once_the_default_grades_are_stocked(two_shelves):
    easy, _ = shelves.quick_shelves()
    assert not shelves.is_ready()
    refill.take_turn(easy)
    assert shelves.is_ready()


def test_a_pool_that_ran_dry_is_still_ready():
    store()
    assert not shelves.is_ready()
    shelves.deal(EASY)
    assert shelves.is_ready()


def test_a_deal_needs_no_transaction_and_gives_the_board_whole(django_assert_num_queries):
    stored = store()
    with django_assert_num_queries(1 if ON_POSTGRES else 2):
        dealt = shelves.deal(EASY)
        assert (dealt.board, dealt.public_id) == (stored.board, stored.public_id)
        assert (dealt.state, dealt.created_at) == ("dealt", stored.created_at)


def test_only_dealt_boards_without_a_game_are_discarded():
    played = store()
    start(guest_client())
    orphan, unlisted = store(state=Puzzle.State.DEALT), store(state=Puzzle.State.DEALT)
    others = [store(state=state) for state in Puzzle.State if state != Puzzle.State.DEALT]
    shelves.discard_dealt([None, played.pk, orphan.pk, *(each.pk for each in others)])
    assert set(Puzzle.objects.all()) == {played, unlisted, *others}
