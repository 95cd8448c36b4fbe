import re

import pytest

from puzzles.admin import puzzles
from puzzles.admin.base import CappedPaginator
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.proof import SOLVER_VERSION
from puzzles.engine.variants import CUSTOM, CUSTOM_VARIANT
from puzzles.models import Puzzle
from puzzles.pool import shelves
from puzzles.sharing import keep_for_sharing
from tests.puzzles.admin.pages import POOL, PUZZLES, words
from tests.puzzles.boards import EASY, MEDIUM, TENTAIZU, state_of, store, verified
from tests.puzzles.test_drawing import cells_of

pytestmark = pytest.mark.django_db


def listed(client, **query):
    return list(client.get(PUZZLES, query).context["cl"].result_list)


def act(client, action, *chosen, **extra):
    fields = {"action": action, "_selected_action": [puzzle.pk for puzzle in chosen]}
    return words(client.post(PUZZLES, fields | extra, follow=True))


def test_the_list_filters_and_finds_a_board_by_number_or_link(admin_client):
    pooled, dealt = store(), store(MEDIUM, Puzzle.State.DEALT)
    assert listed(admin_client) == [dealt, pooled]
    assert listed(admin_client, state__exact="pooled") == [pooled]
    assert listed(admin_client, variant__exact="noguess", grade__exact="medium") == [dealt]
    assert listed(admin_client, q=f"#{dealt.pk}") == [dealt]
    assert listed(admin_client, q=pooled.public_id) == [pooled]
    assert listed(admin_client, q="9" * 40) == listed(admin_client, q="easy") == []


def test_the_list_stops_counting_at_its_cap_and_says_so(admin_client, monkeypatch):
    monkeypatch.setattr(CappedPaginator, "CAP", 2)
    store(), store(), store()
    assert "2 puzzles Only the newest 2 are listed" in words(admin_client.get(PUZZLES))


@pytest.mark.parametrize("kind", [EASY, MEDIUM, TENTAIZU], ids=str)
def test_each_step_of_a_proof_is_drawn_on_cells_that_are_still_shut(admin_client, kind):
    puzzle, steps = store(kind), verified(kind).proof.steps
    for number in {1, len(steps) // 2, len(steps)}:
        response = admin_client.get(f"{PUZZLES}{puzzle.pk}/proof/", {"step": number})
        step, cells = steps[number - 1], cells_of(response.text)
        assert f"Step {number}: {step.grade}" in words(response)
        for name, proved in ("proved-safe", step.safe), ("proved-mine", step.mines):
            drawn = [cell for cell, (names, _) in cells.items() if {name, "shut"} <= names]
            assert drawn == puzzle.board.geometry.cells(proved)
        flags = [cell for cell, (names, _) in cells.items() if "flag" in names]
        assert flags == puzzle.board.geometry.cells(sum(each.mines for each in steps[: number - 1]))


@pytest.mark.parametrize("step", ["0", "9999", "first", ""])
def test_a_step_that_the_proof_lacks_is_not_found(admin_client, step):
    assert admin_client.get(f"{PUZZLES}{store().pk}/proof/", {"step": step}).status_code == 404


def test_a_classic_board_is_shown_without_a_proof(admin_client):
    puzzle = keep_for_sharing(CUSTOM_VARIANT, CUSTOM, Board.from_text("*....\n" * 3 + "....."))
    page = words(admin_client.get(f"{PUZZLES}{puzzle.pk}/change/"))
    assert "4 × 5 with 3 mines" in page
    assert "proof" not in page
    assert admin_client.get(f"{PUZZLES}{puzzle.pk}/proof/").status_code == 404
    assert "Skipped" in act(admin_client, "verify_again", puzzle)


def test_a_damaged_proof_is_pointed_out_and_verifying_again_replaces_it(admin_client):
    puzzle = store()
    Puzzle.objects.update(proof=puzzle.proof | {"steps": []}, solver_version=0)
    assert "proof does not hold" in words(admin_client.get(f"{PUZZLES}{puzzle.pk}/change/"))
    page = words(admin_client.post(f"{PUZZLES}{puzzle.pk}/verify/", follow=True))
    assert "Verified again" in page
    assert "proof does not hold" not in page
    assert Puzzle.objects.get().solver_version == SOLVER_VERSION
    assert "Verified again." in words(admin_client.get(f"{PUZZLES}{puzzle.pk}/history/"))


@pytest.mark.parametrize("damage", [{"grade": "hard"}, {"bbbv": 999}, {"start": [0, 99]}])
def test_a_board_that_fails_verification_leaves_the_pool(admin_client, damage):
    sound, pooled, dealt = store(), store(), store(state=Puzzle.State.DEALT)
    Puzzle.objects.exclude(pk=sound.pk).update(**damage)
    page = act(admin_client, "verify_again", sound, pooled, dealt)
    assert f"#{pooled.pk} failed and was retired" in page
    assert f"#{dealt.pk} failed but was left" in page
    assert [state_of(each) for each in (sound, pooled, dealt)] == ["pooled", "retired", "dealt"]


def test_too_many_boards_are_not_verified_in_one_request(admin_client, monkeypatch):
    monkeypatch.setattr(puzzles, "MAX_VERIFIED_AT_ONCE", 1)
    assert "at most 1" in act(admin_client, "verify_again", store(), store())


def test_only_unused_boards_are_retired_and_they_are_never_dealt(admin_client):
    boards = [store(state=state) for state in ("pooled", "reserved", "dealt", "daily")]
    page = act(admin_client, "retire", *boards, confirmed="yes")
    assert "Retired: 2 boards" in page
    assert "Only pooled and reserved boards" in page
    assert [state_of(each) for each in boards] == ["retired", "retired", "dealt", "daily"]
    assert shelves.claim(EASY, Puzzle.State.DEALT) is None


@pytest.mark.parametrize("from_list", [True, False])
def test_retire_asks_first_and_its_answer_retires_just_those_boards(admin_client, from_list):
    puzzle, other = store(), store()
    url = PUZZLES if from_list else f"{PUZZLES}{puzzle.pk}/retire/"
    fields = {"action": "retire", "_selected_action": puzzle.pk} if from_list else {}
    question = admin_client.post(url, fields)
    assert f"cannot be undone. {puzzle}" in words(question)
    assert state_of(puzzle) == "pooled"
    answer = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w+)"', question.text))
    assert f"Retired: {puzzle}" in words(admin_client.post(url, answer, follow=True))
    assert (state_of(puzzle), state_of(other)) == ("retired", "pooled")


def test_a_layout_cannot_be_edited_or_deleted_even_by_a_superuser(admin_client):
    puzzle = store(state=Puzzle.State.DEALT)
    edit = {"layout": "*...", "state": "pooled"}
    assert admin_client.post(f"{PUZZLES}{puzzle.pk}/change/", edit).status_code == 405
    assert admin_client.post(f"{PUZZLES}{puzzle.pk}/delete/", {"post": "yes"}).status_code == 404
    assert "No action selected" in act(admin_client, "delete_selected", puzzle)
    assert Puzzle.objects.values_list("layout", "state").get() == (puzzle.layout, "dealt")


def test_the_pool_page_shows_each_depth_against_its_target(admin_client, two_shelves):
    store()
    page = words(admin_client.get(POOL))
    assert "Tametsi Beginner Easy 1 of 4 Never No-guess Beginner Medium 0 of 4 Never" in page
    assert "7 boards short" in page


@pytest.mark.parametrize(("taken", "told"), [(True, "is queued"), (False, "queue is down")])
def test_refill_now_says_whether_the_broker_took_it(admin_client, monkeypatch, taken, told):
    monkeypatch.setattr("puzzles.pool.waiting.request_top_up", lambda *task: taken)
    assert told in words(admin_client.post(f"{POOL}refill/", follow=True))
