import contextlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.engine.geometry.grid import Grid
from puzzles.engine.notation import MAX_FILE_BYTES, read_board, write_mbf, write_text
from puzzles.engine.rules.board import Board, InvalidBoard, lay_mines
from tests.puzzles.engine.pictures import board_of

CLEAN = "..*...\n*.....\n....**\n......\n...*..\n"
BOARD = Board.from_text(CLEAN.strip())
MBF = bytes.fromhex("0605 0005 0200 0001 0402 0502 0304")
DIGITS = CLEAN.replace("*", "1").replace(".", "0")


def joined(text, separator, line="{}\n", cell="{}"):
    return "".join(line.format(separator.join(map(cell.format, row))) for row in text.split())


def labelled(text, labels, line="{label},{row}\n"):
    pairs = zip(labels, text.splitlines(), strict=True)
    return "".join(line.format(label=label, row=row) for label, row in pairs)


# The board has an empty row and an empty column inside it.
EMPTY_CELLS = joined(CLEAN, ",").replace(".", "")
TEXT_FORMS = {
    "empty cells": EMPTY_CELLS,
    "empty cells under a title": "My board,,,,,\n" + EMPTY_CELLS.replace("*", "1"),
    "empty cells, short rows": ",,x\nx\n,,,,x,x\n,\n,,,x\n",
    "empty cells between tabs": EMPTY_CELLS.replace(",", "\t"),
    "empty cells and labels": ",A,B,C,D,E,F\n" + labelled(EMPTY_CELLS, "12345"),
    "row numbers": labelled(joined(DIGITS, ","), "01234"),
    "row letters": "row,1,2,3,4,5,6\n" + labelled(joined(CLEAN, ","), "ABCDE"),
    "labels right and below": labelled(joined(DIGITS, ","), "12345", "{row},{label}\n")
    + "a,b,c,d,e,f\n",
    "labels on both sides": labelled(joined(CLEAN, " "), "12345", "{label} {row} {label}\n"),
    "typed labels": labelled(CLEAN, "12345", "{label}: {row}\n"),
    "a stray blank line": CLEAN.replace("\n", "\n\n", 1),
    "x": CLEAN.replace("*", "x"),
    "X and 0": CLEAN.replace("*", "X").replace(".", "0"),
    "digits": DIGITS,
    "1 and dot": CLEAN.replace("*", "1"),
    "mixed symbols": CLEAN.replace("*", "1", 2).replace("*", "x", 1).replace(".", "0", 5),
    "dashes": CLEAN.replace(".", "-"),
    "underscores": joined(CLEAN.replace(".", "_"), " "),
    "an underlined title": "My board\n--------\n" + CLEAN + "_______\n",
    "spaces": joined(CLEAN, " "),
    "commas": joined(DIGITS, ","),
    "commas and spaces": joined(CLEAN, ", "),
    "semicolons": joined(DIGITS, ";", "{};\n"),
    "tabs": joined(CLEAN, "\t"),
    "quoted": joined(CLEAN, ",", cell='"{}"'),
    "decimals": joined(DIGITS, " ", cell="{}.0"),
    "exponents": joined(DIGITS, ",").replace("1", "1E+00").replace(",0", ",0.00e+00"),
    "spare column and row": ",,,,,,\n" + joined(DIGITS, ",", ",{}\n"),
    "column numbers": "0,1,2,3,4,5\n" + joined(DIGITS, ","),
    "separator hint": "sep=;\n" + joined(DIGITS, ";"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "blank lines": "\n" + CLEAN.replace("\n", "\n \n"),
    "indented": joined(CLEAN, "", "  {} \n"),
    "no-break spaces": joined(CLEAN, "\N{NO-BREAK SPACE}"),
    "ellipses": CLEAN.replace("...", "\N{HORIZONTAL ELLIPSIS}"),
    "a note below": CLEAN + "Saved on Monday\n",
    "finished game": "12*100\n*21222\n1101**\n001232\n001*10\n",
    "hexadecimal": MBF.hex(" ").upper(),
    "unspaced hexadecimal": MBF.hex(),
    "prefixed hexadecimal": ", ".join(f"0x{byte:02x}" for byte in MBF),
    "wrapped hexadecimal": "My board\n" + MBF.hex("\n", 2),
}
TITLES = ["My board", "Board1", "5x6", "5 6 5", "# expert", "Café 6×5", "2026-12-25", "20261225"]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("form", TEXT_FORMS)
def test_an_everyday_form_reads_like_the_clean_one(form):
    assert read_board(TEXT_FORMS[form].encode()) == BOARD


@pytest.mark.parametrize("grid", [CLEAN, CLEAN.replace(".", "-"), DIGITS, joined(DIGITS, ",")])
@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_skipped(title, grid):
    assert read_board(f"{title}\n{grid}".encode()) == BOARD


@pytest.mark.parametrize("title", ["10x4", "4x10", "4 10 5"])
def test_a_size_that_is_as_long_as_a_row_is_still_a_title(title):
    rows = "x000\n0000\n" * 5
    assert read_board(f"{title}\n{rows}".encode()).layout == ["*...", "...."] * 5


@pytest.mark.parametrize("body", [CLEAN, MBF.hex(" ")])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_encoding_is_recognised(encoding, body):
    assert read_board(f"Café\r\n{body}".encode(encoding)) == BOARD


@pytest.mark.parametrize(
    ("title", "encoding"), [("Доска ЃЌ", "cp1251"), ("扫雷的题目", "gbk"), ("問題", "shift_jis")]
)
def test_a_title_in_any_code_page_is_skipped(title, encoding):
    assert read_board(f"{title}\n{CLEAN}".encode(encoding)) == BOARD


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("form", ["ellipses", "no-break spaces"])
def test_a_word_processors_characters_are_read_in_any_encoding(form, encoding):
    assert read_board(TEXT_FORMS[form].encode(encoding)) == BOARD


def test_labels_tell_an_empty_edge_from_a_margin():
    sheet = ",a,b,c,d,e\n1,,,,,\n2,,x,,,\n3,,,x,,\n4,,,,,\n"
    assert read_board(sheet.encode()).layout == [".....", ".*...", "..*..", "....."]


def test_clues_that_count_up_beside_the_rows_are_not_labels():
    board = board_of("0.... 1.... 2*... 3*... .*...")
    assert read_board(joined(write_text(board).split("\n", 1)[1], " ").encode()) == board


def test_mbf_holds_the_width_first_and_columns_before_rows():
    assert write_mbf(BOARD) == MBF
    assert read_board(MBF) == BOARD


@pytest.mark.parametrize(
    "picture", ["*2*. .2.1 0... ....", "*1.. .... ..0. ....", "*... .... ..0. ...."]
)
def test_clues_survive_writing_and_reading(picture):
    board = board_of(picture)
    assert read_board(write_text(board).encode()) == board


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "is empty"),
        (" \n,,\n", "is empty"),
        ("Nothing to see", "Line 1 holds 'n'"),
        (CLEAN.replace("....**", "....*"), "Line 3 has 5 cells, but other rows have 6"),
        ("\nTitle\n" + CLEAN[1:], "Line 3 has 5 cells"),
        (CLEAN[:-4], "Line 5 has 3 cells.*may be cut"),
        (CLEAN.replace("*", "#", 1), "Line 1 holds '#'"),
        (CLEAN.replace("...*..\n", "...o..\n"), "Line 5 holds 'o'"),
        (CLEAN.replace(".", "~"), "Line 1 holds '~'"),
        ("5x6x5\n" + "000000\n" * 4 + "111111\nHHHHHH\n", "Line 7.*does not say where the mines"),
        ("HHHHHH\nHH2F10\n" + DIGITS, "Line 1.*does not say where the mines"),
        ("oooomo\n" + CLEAN, "Line 1 holds 'o'"),
        (CLEAN + "ooooo\n", "Line 6 holds 'o'"),
        (CLEAN + "thanks\n", "Line 6 holds 't'"),
        (CLEAN + "######\n", "Line 6 holds '#'"),
        ("Title\n------\n" + CLEAN, "Line 2 could be a rule or a row"),
        ("-- 11 --\n" + DIGITS, "Line 1 could be a rule or a row"),
        (CLEAN.replace(".", "-") + "--", "Line 6 has 2 cells"),
        ("-1 0 0 0\n" * 4, "Line 1 holds '-1'"),
        ("https://example.org/?b=2&m=a0g0", "no board file.*link.*CSV, MBF, RAWVF"),
        ("9x9:4,4,m08c1", "no board file"),
        (b"*rmv\0\1" + bytes(range(50)), "no board file.*replay.*CSV, MBF, RAWVF"),
        (b"\x31\x08\x09\x01" + bytes(40), "no board file"),
        (b"\x20\x10\0\x09\xfe\xfd\1\1", "no board file"),
        (CLEAN + "And another\n" + CLEAN, "Line 7 .* two boards"),
        (f"Board A\n{CLEAN}\nBoard B\n{CLEAN}", "Line 9 .* two boards"),
        (f"{CLEAN}\n{CLEAN}", "Line 7 .* two boards"),
        (CLEAN + "\n" + "*...\n" * 4, "Line 7 .* two boards"),
        (CLEAN + "..o...\n" + CLEAN, "Line 6 holds 'o'"),
        ("Hexcells level v1\nA\nB\n" + CLEAN.replace("*", "x"), "Hexcells level. What can be"),
        ("Hexcells level v1\nA\nB\n" + "o+..O+..\n" * 4, "Hexcells level. What can be"),
        (",,,,,\n" + EMPTY_CELLS, "Line 1 is an empty row at the grid's edge"),
        (EMPTY_CELLS + ",,,,,\n", "Line 6 is an empty row at the grid's edge"),
        (EMPTY_CELLS.replace("\n", ",\n"), "Line 1 has an empty column at the grid's edge"),
        (DIGITS.replace("000011", "000021"), "Line 3 holds '2', but no mine is marked"),
        ("*2..\n....\n....\n....", "Line 1 holds '2', but the mines around it number 1"),
        ("....\n*1..\n....\n....", "Line 2 holds '1', which could be a mine or a clue"),
        (joined(DIGITS, ",").replace("1,0,0,0,0,0", "1,,0,0,0,0"), "Line 2 has an empty cell"),
        (",".join(CLEAN.split()), "Line 1 has several symbols in one cell"),
        ("16x30\n" + "....*\n" * 4, "Line 1 holds '1', but the mines around it number 0"),
        ("#DIV/0!" + joined(DIGITS, ",")[1:], "Line 1 holds '#'"),
        (joined(DIGITS, " ")[:-2] + "unknown", "Line 5 holds 'u'"),
        (CLEAN[:21], "Line 3 ends the board after row 3"),
        ("*..\n" * 5, "Line 1 has 3 cells"),
        (("*" + "." * 100 + "\n") * 4, "Line 1 has 101 cells"),
        ("*...\n" * 101, "Line 101 is row 101"),
        ("....\n" * 4, "at least one mine"),
        (MBF.hex(" ")[:-1], "Line 1 holds '0', which is not pairs"),
        (MBF.hex(" ") + "\nzz", "Line 2 holds 'zz'"),
        (MBF[:-2].hex(" "), "Line 1 ends the hexadecimal. The MBF is cut"),
        (MBF[:-1], "cut: 5 mines take 14 bytes, and it has 13"),
        (MBF[:3], "cut: its header"),
        (MBF + b"\0\0", "too long"),
        (MBF[:-2] + b"\6\0", r"Mine 5, at \(0, 6\), is off the 5 × 6 board"),
        (MBF[:-2] + b"\2\0", r"Mine 5 repeats the one at \(0, 2\)"),
        (b"\xc8\xc8\0\1\0\0", "200 × 200"),
        (CLEAN.encode("utf-16")[:-1], "Line 5 is not valid UTF-16"),
        (b"PK\3\4" + bytes(40), "is a spreadsheet"),
        (b".\n" * 30_000, "over 25,000 lines"),
        (b"." * (MAX_FILE_BYTES + 1), "too large"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_faulty_file_is_refused_with_its_line_and_cause(data, cause):
    with pytest.raises(InvalidBoard, match=cause):
        read_board(data.encode() if isinstance(data, str) else data)


@st.composite
def boards(draw):
    sides = st.integers(4, 20) | st.sampled_from([32, 46, 48, 100])
    grid = Grid.of(draw(sides), draw(sides))
    count = draw(st.integers(1, grid.rows * grid.cols - 1))
    return Board(grid, lay_mines(grid, count, 0, Random(draw(st.integers(0, 999)))))


@settings(derandomize=True, deadline=None, max_examples=120, database=None)
@given(
    boards(),
    st.sampled_from(["*.", "x.", "X0", "10", "*0", "1."]),
    st.sampled_from(["", " ", ",", ";", "\t"]),
    st.sampled_from(["", "Expert board\n", "{0.rows}x{0.cols}\n\n"]),
    st.sampled_from(ENCODINGS[:-2]),
)
def test_any_board_reads_back_from_any_form(board, symbols, separator, title, encoding):
    text = joined(board.text.translate(str.maketrans("*.", symbols)), separator)
    for data in (
        (title.format(board.geometry) + text).encode(encoding),
        write_mbf(board),
        write_mbf(board).hex(" ").encode(),
    ):
        assert read_board(data) == board


@st.composite
def damaged_files(draw):
    data = draw(
        st.sampled_from([MBF, CLEAN.encode("utf-16"), *map(str.encode, TEXT_FORMS.values())])
    )
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + draw(st.integers(0, 8)) :]


@settings(derandomize=True, deadline=None, max_examples=1000, database=None)
@given(
    st.binary()
    | st.text().map(str.encode)
    | st.text("*x.0128af ,;\t\n").map(str.encode)
    | damaged_files()
)
def test_any_bytes_give_a_playable_board_or_a_message(data):
    with contextlib.suppress(InvalidBoard):
        board = read_board(data)
        assert board.mines
        assert board.safe
        assert read_board(write_text(board).encode()) == board
