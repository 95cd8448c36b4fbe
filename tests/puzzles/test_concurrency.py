"""Many requests and workers at one pool. SQLite runs them in turn, so these need PostgreSQL."""

from functools import partial
from threading import Barrier

import pytest
from django.db import transaction

from puzzles import curation
from puzzles.dailies import scheduling
from puzzles.models import Daily, Puzzle, today
from puzzles.pool import refill, shelves
from tests.puzzles.boards import EASY, state_of, store, verified
from tests.support.concurrency import together

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]

claim = partial(shelves.claim, EASY, Puzzle.State.DEALT)


def meet_after(monkeypatch, owner, name, parties):
    """Make every racer finish this call before any goes on, so that the race really happens."""
    original, barrier = getattr(owner, name), Barrier(parties, timeout=60)

    def call(*args):
        result = original(*args)
        barrier.wait()
        return result

    monkeypatch.setattr(owner, name, call)


def test_many_claims_deal_every_board_once():
    boards = [store(seed=seed).pk for seed in range(40)]

    def claim_until_empty():
        return [puzzle.pk for puzzle in iter(claim, None)]

    dealt = [pk for share in together([claim_until_empty] * 16) for pk in share]
    assert sorted(dealt) == boards


def test_a_claim_passes_over_a_board_that_another_is_taking():
    first, second = store(), store(seed=1)
    with transaction.atomic():
        assert claim() == first
        assert together([claim]) == [second]


def test_more_players_than_boards_each_get_a_board_of_their_own():
    for seed in range(4):
        store(seed=seed)
    dealt = together([partial(shelves.deal, EASY)] * 12)
    assert len({puzzle.layout for puzzle in dealt}) == 12
    assert [*Puzzle.objects.values_list("state", flat=True)] == ["dealt"] * 12


def test_workers_that_fill_one_shelf_together_stop_at_its_target(two_shelves, monkeypatch):
    for seed in range(3):
        store(seed=seed)
    meet_after(monkeypatch, shelves, "make", 6)
    added = together([partial(refill.take_turn, shelves.quick_shelves()[0])] * 6)
    assert (sum(added), shelves.pooled(EASY).count()) == (1, 4)


def test_two_workers_make_each_daily_once(one_kind, monkeypatch):
    monkeypatch.setattr(scheduling, "DAYS_AHEAD", 0)
    meet_after(monkeypatch, shelves, "make", 2)
    together([partial(scheduling.schedule, 60)] * 2)
    assert Daily.objects.get().puzzle == Puzzle.objects.get()


def test_requests_that_race_for_a_daily_get_the_same_one_and_use_up_one_board(no_luck, monkeypatch):
    for seed in range(6):
        store(seed=seed)
    meet_after(monkeypatch, shelves, "claim", 6)
    served = together([partial(scheduling.daily_for, today(), EASY.variant, EASY.level)] * 6)
    assert set(served) == {Daily.objects.get()}
    assert state_of(served[0].puzzle) == "daily"
    assert shelves.pooled(EASY).count() == 5


def test_a_board_imported_twice_at_once_is_stored_once(monkeypatch):
    def import_board():
        try:
            return curation.import_board(EASY.variant, verified().board, Puzzle.State.POOLED)
        except curation.Refused:
            return None

    meet_after(monkeypatch, curation, "admit", 4)
    assert [*filter(None, together([import_board] * 4))] == [Puzzle.objects.get()]
