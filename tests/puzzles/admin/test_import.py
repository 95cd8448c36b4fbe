import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from puzzles.engine.notation import MAX_FILE_BYTES, write_mbf
from puzzles.models import Puzzle
from puzzles.pool import shelves
from tests.puzzles.admin.pages import PUZZLES, import_board, words
from tests.puzzles.boards import EASY, KIND, MEDIUM, TENTAIZU, store, verified

pytestmark = pytest.mark.django_db

# Nothing tells (0, 0) from (1, 0).
COIN_FLIP = "*........\n.........\n**.......\n" + ".........\n" * 5 + "..*******"


def upload(data):
    return SimpleUploadedFile("board", data)


@pytest.mark.parametrize("form", ["pasted", "hexadecimal", "mbf", "spreadsheet"])
def test_a_board_is_imported_from_a_file_or_a_paste(admin_client, form):
    board = verified().board
    csv = "\r\n".join(";".join(row) for row in board.layout).replace("*", "1").replace(".", "0")
    fields = {
        "pasted": {"text": board.text.replace("\n", "\r\n")},
        "hexadecimal": {"text": write_mbf(board).hex(" ")},
        "mbf": {"file": upload(write_mbf(board))},
        "spreadsheet": {"file": upload(csv.encode("utf-16"))},
    }[form]
    assert "Imported and proved Tametsi beginner easy" in import_board(admin_client, **fields)
    puzzle = Puzzle.objects.get()
    assert (puzzle.board, puzzle.state) == (board, "reserved")


def test_a_board_imported_into_the_pool_is_dealt_from_its_given_start(admin_client):
    board = verified(MEDIUM).board
    import_board(admin_client, "noguess", "pooled", text=board.text, start=str(board.start))
    assert shelves.deal(MEDIUM).board == board


@pytest.mark.parametrize(
    ("kind", "extension"),
    [(KIND["tametsi expert medium"], "mbf"), (EASY, "txt"), (TENTAIZU, "txt")],
    ids=str,
)
def test_an_export_imports_as_the_same_board(admin_client, kind, extension):
    old = store(kind, Puzzle.State.RETIRED)
    exported = admin_client.get(f"{PUZZLES}{old.pk}/export.{extension}")
    assert exported["Content-Disposition"].endswith(f'.{extension}"')
    import_board(admin_client, old.variant, file=upload(exported.content))
    new = Puzzle.objects.get(state="reserved")
    assert (new.board, new.grade) == (old.board, old.grade)


def test_a_board_that_needs_a_guess_is_refused_and_drawn_where_it_sticks(admin_client):
    fields = {"variant": "noguess", "state": "pooled", "text": COIN_FLIP}
    response = admin_client.post(f"{PUZZLES}add/", fields)
    assert "needs a guess" in words(response)
    assert '<td class="shut mine" title="(0, 0)">' in response.text
    assert '<td class="shut flag mine" title="(2, 0)">' in response.text
    assert COIN_FLIP in response.text
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Either choose a file or paste"),
        ({"text": COIN_FLIP, "file": upload(b"*...")}, "Either choose a file or paste"),
        ({"text": "*....\n.....\n....\n.....\n....."}, "Line 3"),
        ({"text": "*...\n....\n....\n...."}, "is played on 9 × 9 with 10"),
        ({"file": upload(b"." * (MAX_FILE_BYTES + 1))}, "too large"),
        ({"text": COIN_FLIP, "start": "top"}, "Give a row and a column"),
        ({"text": COIN_FLIP, "start": "9, 9"}, "off the 9 × 9 board"),
        ({"text": COIN_FLIP}, "is a mine"),
        ({"text": COIN_FLIP, "variant": "classic"}, "Select a valid choice"),
        ({"text": COIN_FLIP, "state": "daily"}, "Select a valid choice"),
    ],
)
def test_a_bad_import_names_its_cause_and_stores_nothing(admin_client, fields, cause):
    assert cause in import_board(admin_client, **fields)
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize("state", ["pooled", "dealt", "daily", "reserved", "shared"])
def test_a_known_layout_is_refused_even_when_turned(admin_client, state):
    known = store(state=state)
    turned = "\n".join(map("".join, zip(*known.board.layout, strict=True)))
    assert f"already known: it is {known}." in import_board(admin_client, text=known.layout)
    assert f"{known}, turned or mirrored" in import_board(admin_client, text=turned)
    assert Puzzle.objects.count() == 1
