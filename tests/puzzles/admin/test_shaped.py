import re

import pytest

from puzzles.engine.notation import PuzLevel, read_puz, write_puz
from puzzles.engine.notation.sketch import sketch
from puzzles.models import Daily, Puzzle
from puzzles.sharing import puzzle_from_upload
from tests.puzzles.admin.pages import PUZZLES, import_board, set_daily, words
from tests.puzzles.admin.test_import import upload
from tests.puzzles.admin.test_puzzles import act
from tests.puzzles.boards import FIENDISH, TESSERA, TESSERA_DAILY, store, verified
from tests.puzzles.test_dailies import TUESDAY

pytestmark = pytest.mark.django_db

TINY = sketch("squares", "o.* ...", lines=["row 1"])
COIN_FLIP = sketch("squares", "*. oo")


def drawn(response, name):
    """The addresses of the cells that have this class."""
    found = re.findall(r'<g class="([^"]*)"><title>\((\d+), (\d+)\)', response.text)
    return [(int(row), int(col)) for names, row, col in found if name in names.split()]


def test_a_shaped_board_is_drawn_with_its_mines_blanks_totals_and_proof(admin_client):
    puzzle, (board, steps) = (
        store(TESSERA),
        (verified(TESSERA).board, verified(TESSERA).proof.steps),
    )
    page = admin_client.get(f"{PUZZLES}{puzzle.pk}/change/")
    assert drawn(page, "mine") == board.geometry.cells(board.mines)
    assert drawn(page, "blank") == board.geometry.cells(board.blanks)
    for group, total in zip(board.groups, board.totals, strict=True):
        assert (
            f"{group.name}</title>{total}<" if group.label_at else f"{group.name}: {total}<"
        ) in page.text
    assert f"Stalls{puzzle.stalls}, of which" in words(page)
    for number, step in enumerate(steps, start=1):
        page = admin_client.get(f"{PUZZLES}{puzzle.pk}/proof/", {"step": number})
        assert drawn(page, "proved-mine") == board.geometry.cells(step.mines)


def test_an_export_imports_as_the_same_board(admin_client):
    old = store(TESSERA, Puzzle.State.RETIRED)
    assert admin_client.get(f"{PUZZLES}{old.pk}/export.mbf").status_code == 404
    exported = admin_client.get(f"{PUZZLES}{old.pk}/export.puz").content
    assert "this board is shaped" in import_board(
        admin_client, "tametsi", "collected", file=upload(exported)
    )
    import_board(admin_client, "tessera", "pooled", file=upload(exported))
    new = Puzzle.objects.get(state="pooled")
    assert (new.board, new.grade, new.stalls) == (old.board, old.grade, old.stalls)


def test_a_level_of_any_size_is_imported_for_a_collection_only(admin_client):
    level = PuzLevel(TINY, "<i>Tiny</i>", "Zoë")
    text = write_puz(level).decode()
    assert "6 cells" in import_board(admin_client, "tessera", "pooled", text=text)
    assert "<i>Tiny</i>" in import_board(admin_client, "tessera", "collected", text=text)
    puzzle = Puzzle.objects.get()
    assert read_puz(admin_client.get(f"{PUZZLES}{puzzle.pk}/export.puz").content) == level
    assert "Verified again" in act(admin_client, "verify_again", puzzle)


def test_a_level_that_needs_a_guess_can_be_uploaded_but_not_imported(admin_client):
    data = write_puz(PuzLevel(COIN_FLIP))
    assert "needs a guess" in import_board(admin_client, "tessera", "collected", file=upload(data))
    puzzle = puzzle_from_upload(read_puz(data))
    puzzle.save()
    assert (puzzle.state, puzzle.grade, puzzle.proof, puzzle.stalls) == ("shared", "", None, None)
    assert "4 cells with 1 mines" in words(admin_client.get(f"{PUZZLES}{puzzle.pk}/change/"))


def test_a_fiendish_board_stays_fiendish_only_with_its_stalls(admin_client):
    deep, shallow = store(FIENDISH), store(FIENDISH._replace(grade=FIENDISH.steps))
    assert "Next hard step" in words(admin_client.get(f"{PUZZLES}{deep.pk}/proof/"))
    Puzzle.objects.update(grade="fiendish")
    page = act(admin_client, "verify_again", deep, shallow)
    assert f"Verified again: {deep}" in page
    assert f"#{shallow.pk} failed and was retired" in page


def test_a_slow_daily_is_set_from_the_shelf_and_never_generated(admin_client):
    kind = "tessera intermediate"
    assert "workers have been asked" in words(set_daily(admin_client, TUESDAY, kind=kind))
    puzzle = store(TESSERA_DAILY)
    set_daily(admin_client, TUESDAY, kind=kind)
    assert Daily.objects.get().puzzle == puzzle


def test_a_proof_names_a_line_by_the_addresses_of_its_ends(admin_client):
    puzzle = puzzle_from_upload(PuzLevel(sketch("squares", "*.* ...", lines=["row 2"])))
    puzzle.save()
    page = words(admin_client.get(f"{PUZZLES}{puzzle.pk}/proof/"))
    assert "The line from (1, 0) to (1, 2) has 0 mines left in 3 cells." in page
