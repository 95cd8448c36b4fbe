import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.engine.generation.verification import verify
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.geometry.tilings import TILINGS
from puzzles.engine.notation import MAX_PUZ_BYTES, PuzLevel, read_board, read_puz, write_puz
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.board import InvalidBoard
from puzzles.engine.variants import VARIANTS

MINE = "<HAS_MINE>true</HAS_MINE>"


def node(number, x, y, edges="", extra=""):
    return (
        f"<NODE><ID>{number}</ID><EDGES>{edges}</EDGES><POS>{x},{y}</POS>"
        f"<POLY><POINTS>-20,-20,20,-20,2.0E1,20,-20,20</POINTS></POLY>{extra}</NODE>\n"
    )


# Two rows of three, out of order. Node 50 counts node 7, which does not count it.
LEVEL = (
    "<PUZZLE>\n<META><AUTHOR>Zoë</AUTHOR></META><TITLE> Tom &amp; &lt;b&gt; </TITLE>\n<GRAPH>\n"
    + node(50, 100, 140, "7, 3,", "<REVEALED>true</REVEALED>")
    + node(7, 100, 100, "", "<HAS_MINE>True</HAS_MINE><SECRET>True</SECRET>")
    + node(8, 140, 100, "7,9", "<SECRET>TRUE</SECRET><HAS_MINE>False</HAS_MINE>")
    + node(9, 180, 100, "8,4", "<GLITTER>much</GLITTER>")
    + node(3, 140, 140, "50,4")
    + node(4, 180, 140, "3,9", "<HAS_MINE>true</HAS_MINE>")
    + "</GRAPH>\n<HINT_LIST><HINT><IDS>7,8</IDS><COLOR>GREEN</COLOR><IS_DARK>true</IS_DARK></HINT>"
    "</HINT_LIST>\n<COLUMN_HINT_LIST>"
    "<COLUMN_HINT><IDS>9,4</IDS><TEXT_LOCATION>180,60</TEXT_LOCATION></COLUMN_HINT>"
    "<COLUMN_HINT><IDS>50,3,4</IDS><TEXT_LOCATION>60,140</TEXT_LOCATION></COLUMN_HINT>"
    "</COLUMN_HINT_LIST>\n<TEXT>Good luck</TEXT></PUZZLE>"
)


def level_of(nodes):
    mine = node(0, 0, 0, extra=MINE)
    return f"<PUZZLE><GRAPH>{mine}{''.join(nodes)}</GRAPH></PUZZLE>"


def test_a_level_has_its_cells_in_reading_order_and_totals_that_follow_from_its_mines():
    board, *said = read_puz(LEVEL.encode())
    grid = board.geometry
    assert said == ["Tom & <b>", "Zoë", "Good luck", None]
    assert board.layout == ["*..", "..*"]
    assert (grid.cells(board.clues), grid.cells(board.blanks)) == ([(1, 0)], [(0, 1)])
    assert grid.cells(grid.around(grid.index(Cell(1, 0)))) == [(0, 0), (1, 1)]
    assert not grid.around(0)
    assert grid.outline(0) == ((0, 0), (1, 0), (1, 1), (0, 1))
    assert [(each.name, grid.cells(each.cells), each.label_at) for each in board.groups] == [
        ("column 1", [(0, 2), (1, 2)], (2.5, -0.5)),
        ("row 1", [(1, 0), (1, 1), (1, 2)], (-0.5, 1.5)),
        ("dark green", [(0, 0), (0, 1)], None),
        ("uncoloured", [(0, 2), (1, 0), (1, 1), (1, 2)], None),
    ]
    assert board.totals == [1, 1, 1, 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("prolog", ["", '\n<?xml version="1.0" encoding="UTF-8"?>', "<!-- v2 -->"])
def test_a_level_reads_however_an_editor_saved_it(encoding, prolog):
    data = (prolog + LEVEL).replace("\n", "\r\n").encode(encoding)
    assert read_puz(data) == read_puz(LEVEL.encode())
    assert read_board(data).layout == ["*..", "..*"]


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_board_of_ours_survives_an_export(tiling):
    board = sketch(tiling, "#o*.# .*-.. *.#=* ..*.. #*..#", "#rrr# rrbbb rb#bb ..... #...#")
    level = PuzLevel(board, "A & <B>", "Zoë", "]]>")
    assert read_puz(write_puz(level)) == level


def test_scattered_cells_get_compact_addresses():
    text = level_of(node(number, 40 * number, 40 * number) for number in range(1, 400))
    grid = read_puz(text.encode()).board.geometry
    assert (grid.rows, grid.cols) == (20, 20)


FAULTS = [
    (LEVEL.replace("7,9", "7,99"), "Node 8 has 99 in EDGES, but no node has that ID"),
    (LEVEL.replace("9,4</IDS", "9,5</IDS"), "Line total 1 has 5 in IDS, but no node"),
    (LEVEL.replace("7,8</IDS", "7;8</IDS"), "Colour 1 has '7;8' in IDS, which is not a whole"),
    (LEVEL.replace("<ID>9", "<ID>8"), "two nodes with the ID 8"),
    (LEVEL.replace("<ID>9</ID>", ""), "node in place 4 needs exactly one ID"),
    (LEVEL.replace("180,100", "NaN,100"), "Node 9 has 'NaN' in POS, which is not a number"),
    (LEVEL.replace("180,100", "1e999,100"), "Node 9 has a number in POS that is too large"),
    (LEVEL.replace("180,100", "180,5,100,5"), "more than one x,y pair in POS"),
    (LEVEL.replace("180,100", "180"), "odd count of numbers in POS"),
    (LEVEL.replace("180,100", "1e9,100"), "spread over more than"),
    (LEVEL.replace("<POS>180,100</POS>", ""), "Node 9 has no POS"),
    (LEVEL.replace("-20,-20,20,-20,", "", 1), "Node 50 has 2 corners"),
    (LEVEL.replace("-20,-20,20,-20,", "0,20,", 1), "Node 50 has no area"),
    (LEVEL.replace(">True<", ">yes<"), "Node 7 has 'yes' in HAS_MINE, which is not true or"),
    (LEVEL.replace("GREEN", "TEAL"), "'TEAL' in COLOR. Use one of RED"),
    (LEVEL.replace("<SECRET>True</SECRET>", "<REVEALED>true</REVEALED>"), "Node 7 has a mine"),
    (
        level_of(
            node(each, 40 * each, 0, ",".join(map(str, range(36))), MINE * (each < 36))
            for each in range(1, 37)
        ),
        "Node 36 counts 36 mines",
    ),
    (LEVEL.replace("HAS_MINE", "HAD_MINE"), "at least one mine"),
    (LEVEL[:300], "cut, or is not valid XML.*line 5"),
    (LEVEL.replace("PUZZLE", "svg"), "its root is 'svg'"),
    ("<PUZZLE/>", "has no cells"),
    ('<!DOCTYPE a [<!ENTITY b "c">]>' + LEVEL.replace("Zoë", "&b;"), "no DOCTYPE and no entity"),
    (LEVEL.replace("Zoë", "&b;"), "undefined entity"),
    (level_of(node(number, 0, 0) for number in range(1, 1001)), "1,001 cells, and the limit"),
    (LEVEL.replace("Zoë", "<a/>" * 60_000), "over 60,000 tags"),
    (LEVEL + " " * MAX_PUZ_BYTES, "too large.*1 MiB"),
]


@pytest.mark.parametrize(("text", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_faulty_level_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidBoard, match=cause):
        read_board(text.encode())


@st.composite
def damaged_levels(draw):
    """Most keep their XML whole, so that the damage reaches the values."""
    parts = re.split(r"(<[^>]*>|,)", draw(st.sampled_from([LEVEL, EXPORTED])))
    values = [at for at, part in enumerate(parts) if part.strip() and part[0] != "<"]
    words = st.sampled_from(["", "true", "1e-300", "1e12", "-0", "0.5", "RED", "7,7", "row 1"])
    for at in draw(st.lists(st.sampled_from(values), min_size=1, max_size=3)):
        parts[at] = draw(words | st.integers(-2, 120).map(str) | st.floats().map(str) | st.text())
    data = "".join(parts).encode()
    cut = draw(st.integers(0, 5 * len(data)))
    return data[:cut] + draw(st.binary(max_size=3)) + data[cut + 2 :] if cut < len(data) else data


EXPORTED = write_puz(read_puz(LEVEL.encode())).decode()


def test_any_file_gives_a_message_or_a_level_that_can_be_judged_and_survives_an_export():
    refusals, levels = [], []

    @settings(derandomize=True, deadline=None, max_examples=400, database=None)
    @given(damaged_levels())
    def read(data):
        try:
            level = read_puz(data)
        except InvalidBoard as error:
            refusals.append(str(error))
            assert re.fullmatch(r"[A-Z].{10,250}\.", refusals[-1], re.DOTALL)
        else:
            levels.append(level)
            verdict = verify(VARIANTS["tessera"], level.board)
            assert verdict.solvable != verdict.needs_guess
            assert read_puz(write_puz(level)) == level

    read()
    # Or the damage would be too slight to be refused, or too great to get past the XML.
    assert len(set(refusals)) > 30
    assert len(levels) > 10


@pytest.mark.parametrize(
    ("tiling", "flag"),
    [("squares", True), ("squares4", False), ("hexagons", False), ("triangles", True)],
)
def test_the_corner_flag_is_written_from_the_outlines_unless_the_author_set_it(tiling, flag):
    def tag(value):
        return f"<CORNER_FLAG>{str(value).lower()}</CORNER_FLAG>".encode()

    file = write_puz(PuzLevel(sketch(tiling, "*... .... ..*.")))
    assert tag(flag) in file
    authors = read_puz(file.replace(tag(flag), tag(not flag)))
    assert authors.has_corners is not flag
    assert tag(not flag) in write_puz(authors)
