import pytest
from django.db import IntegrityError

from puzzles.engine.rules.board import Board
from puzzles.engine.variants import CUSTOM, CUSTOM_VARIANT
from puzzles.models import Puzzle, fingerprint_of
from puzzles.sharing import keep_for_sharing
from tests.puzzles.boards import EASY, MEDIUM, TENTAIZU, store, verified

LAYOUT = "**...\n.....\n...*.\n....."


@pytest.mark.parametrize("kind", [EASY, MEDIUM, TENTAIZU], ids=str)
def test_a_stored_board_comes_back_with_its_start_and_clues(db, kind):
    assert Puzzle.objects.get(pk=store(kind).pk).board == verified(kind).board


@pytest.mark.parametrize("state", ["pooled", "daily", "reserved"])
@pytest.mark.parametrize("lack", [{"proof": None}, {"grade": ""}, {"solver_version": None}])
def test_the_database_refuses_to_offer_an_unproved_board(db, state, lack):
    puzzle = store(state=Puzzle.State.RETIRED)
    with pytest.raises(IntegrityError):
        Puzzle.objects.filter(pk=puzzle.pk).update(state=state, **lack)


def test_a_fingerprint_survives_turning_and_mirroring_but_not_moving_a_mine():
    turned = "...*\n...*\n....\n.*..\n...."
    mirrored = "...**\n.....\n.*...\n....."
    assert fingerprint_of(LAYOUT) == fingerprint_of(turned) == fingerprint_of(mirrored)
    assert fingerprint_of(LAYOUT) != fingerprint_of("**...\n.....\n..*..\n.....")


def test_a_classic_board_is_kept_for_sharing_without_a_proof(db):
    puzzle = keep_for_sharing(CUSTOM_VARIANT, CUSTOM, Board.from_text(LAYOUT))
    puzzle.refresh_from_db()
    assert (puzzle.state, puzzle.layout, puzzle.bbbv, puzzle.proof) == ("shared", LAYOUT, 5, None)


def test_a_variant_with_the_guarantee_cannot_share_an_unproved_board():
    with pytest.raises(ValueError, match="without a proof"):
        keep_for_sharing(EASY.variant, EASY.level.name, Board.from_text(LAYOUT))
