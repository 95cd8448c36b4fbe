"""Boards of any shape go through the same rules, solver and checker as rectangles."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from puzzles.engine.generation.verification import admit, verify
from puzzles.engine.geometry.grid import Cell, Grid, Group, GroupKind, indices
from puzzles.engine.geometry.shape import Shape, Tile
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.notation.records import describe, public_shape, restore_board, shape_record
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.board import Board, InvalidBoard, lay_mines
from puzzles.engine.rules.checker import InvalidProof, check_proof
from puzzles.engine.rules.constraints import ClueSource, SourceKind, shown
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.moves import Action, IllegalMove, Move
from puzzles.engine.rules.play import Play, PlayStatus
from puzzles.engine.rules.proof import Proof, ProofStep, Verified
from puzzles.engine.solver import Budget, find_steps
from puzzles.engine.variants import VARIANTS
from tests.puzzles.engine import reference
from tests.puzzles.engine.pictures import rows, shape_of
from tests.puzzles.engine.samples import TILED

TESSERA = VARIANTS["tessera"]
RING = shape_of("hexagons", "#...# ....# ..#.. ....# #...#")
SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
SMALL = sketch("hexagons", "o..# .-*# ..#* ...#")


def rings(count):
    """18 hexagons around a hole, with a blank and two groups that overlap."""
    random = Random(1)
    for _ in range(count):
        one, other = (lay_mines(RING, size, 0, random) for size in (7, 5))
        shared = lay_mines(RING, 2, 0, random)
        grid = RING.with_groups(
            [
                Group(GroupKind.COLOUR, "red", one | shared),
                Group(GroupKind.LINE, "a", other | shared),
            ]
        )
        mines = lay_mines(grid, 6, 0, random)
        blank, clues = (lay_mines(grid, size, mines, random) for size in (1, 4))
        yield Board(grid, mines, None, clues, blank)


def tangles(count):
    """Cells whose neighbours are one-way or missing, as a file may have them."""
    random, cells = Random(2), [Cell(row, col) for row in range(3) for col in range(4)][1:]
    for _ in range(count):
        tiles = {
            at: Tile(SQUARE, tuple(random.sample(cells, random.randint(0, 5)))) for at in cells
        }
        shape = Shape(tiles)
        lines = [Group(GroupKind.LINE, name, lay_mines(shape, 4, 0, random)) for name in "ab"]
        mines = lay_mines(shape, 4, 0, random)
        blanks, clues = (lay_mines(shape, size, mines, random) for size in (1, 3))
        yield Board(shape.with_groups(lines), mines, None, clues, blanks)


def plain_solver(board):
    return reference.ShapedSolver(
        describe(Verified(board, Grade.EASY, Proof(board.geometry, ()), 0))
    )


def fitting_layouts(view):
    """By brute force, from the screen alone."""
    grid = view.geometry
    counts = [(grid.around(at), view.number(at)) for at in indices(view.numbered)]
    counts += [(group.cells, total) for group, total in zip(view.groups, view.totals, strict=True)]
    hidden = [1 << index for index in indices(grid.all & ~view.opened)]
    layouts = map(sum, combinations(hidden, view.mine_count))
    return [each for each in layouts if all((each & c).bit_count() == n for c, n in counts)]


def play(board, script):
    game = Play(TESSERA, board)
    for action, row, col in map(str.split, script.split(",")):
        game.apply(Move(Action(action), Cell(int(row), int(col))))
    return game


@pytest.mark.parametrize("boards", [rings, tangles])
def test_grades_and_proofs_agree_with_the_reference_solver(boards):
    grades = Counter()
    for board in boards(70):
        verdict, plain = verify(TESSERA, board), plain_solver(board)
        assert verdict.grade == plain.grade()
        if verdict.solvable:
            stored = json.loads(json.dumps(verdict.proof.to_json()))
            check_proof(TESSERA, board, verdict.grade, Proof.from_json(stored, board.geometry))
        else:
            assert verdict.stuck.text.count(".") == len(plain.undecided)
        if not plain.hard_stalls:
            assert (verdict.stalls, verdict.hard_stalls) == (plain.stalls, 0)
        grades[verdict.grade] += 1
    assert set(grades) == {*Grade, None}


@pytest.mark.parametrize("boards", [rings, tangles])
def test_steps_from_the_screen_win_exactly_where_brute_force_does(boards):
    outcomes = Counter()
    for board in boards(40):
        game = Play(TESSERA, board)
        while not game.is_over:
            view = game.view()
            found = (next(find_steps(view, grade, mines=view.flags), None) for grade in Grade)
            step, layouts = next(filter(None, found), None), fitting_layouts(view)
            if step is None:
                for index in indices(game.geometry.all & ~(game.opened | game.flags)):
                    assert {layout >> index & 1 for layout in layouts} == {0, 1}
                break
            assert all(layout & step.cells == step.mines for layout in layouts)
            for action, cells in (Action.FLAG, step.mines), (Action.REVEAL, step.safe):
                for cell in game.geometry.cells(cells):
                    game.apply(Move(action, cell))
        assert (game.status is PlayStatus.WON) == verify(TESSERA, board).solvable
        outcomes[game.status] += 1
    assert set(outcomes) == {PlayStatus.WON, PlayStatus.PLAYING}


def test_a_rectangle_is_solved_alike_as_a_grid_and_as_a_shape():
    grid, random = Grid.of(7, 8), Random(1)
    shape = shape_of("squares", "........ " * 7).with_groups(grid.groups)
    for _ in range(60):
        mines = lay_mines(grid, 20, 0, random)
        clues = lay_mines(grid, 3, mines, random)
        one, other = (TESSERA.sweep(Board(each, mines, None, clues)) for each in (grid, shape))
        assert one.solve(Grade.MEDIUM, Budget()) == other.solve(Grade.MEDIUM, Budget())
        assert (one.undecided, one.depth) == (other.undecided, other.depth)
        assert bbbv(one.board) == bbbv(other.board)


def test_a_game_runs_at_once_and_its_open_cells_do_not_flood():
    game = Play(TESSERA, SMALL)
    assert (game.status, game.text) == (PlayStatus.PLAYING, rows("0..# ...# ..#. ...#"))
    assert Play(TESSERA, replace(SMALL, clues=0)).status is PlayStatus.PLAYING


def test_a_blank_shows_nothing_and_stops_a_flood():
    game = play(SMALL, "reveal 1 0")
    assert game.text == rows("001# 0-.# 00#. 001#")
    assert game.view().blanks == game.geometry.bit(Cell(1, 1))
    assert Play(TESSERA, SMALL, game.text).opened == game.opened
    lonely = sketch("squares4", "-..* .... ....")
    assert play(lonely, "reveal 0 0, chord 0 0").text == rows("-... .... ....")


def test_it_is_won_by_flags_or_by_opening_and_lost_on_a_mine():
    assert play(SMALL, "flag 1 2, flag 2 3").status is PlayStatus.WON
    assert play(SMALL, "reveal 1 0").status is PlayStatus.WON
    assert play(SMALL, "reveal 1 2").status is PlayStatus.LOST


def test_an_address_without_a_cell_cannot_be_played():
    with pytest.raises(IllegalMove, match=r"There is no cell at \(2, 2\)"):
        play(SMALL, "reveal 2 2")


def test_numbers_above_nine_are_letters_and_can_be_chorded():
    board = sketch("triangles", "***** **o** #**.#")
    mines = ", ".join(f"flag {row} {col}" for row, col in board.geometry.cells(board.mines))
    view = Play(TESSERA, board).view()
    assert view.text == rows("..... ..b.. #...#")
    assert shown(view, ClueSource(SourceKind.NUMBER, board.geometry.index(Cell(1, 2)))) == 11
    assert play(board, f"{mines}, chord 1 2").opened == board.safe


def test_the_checker_reads_no_number_on_a_blank():
    board = sketch("squares4", "=..* .... ....")
    step = ProofStep((ClueSource(SourceKind.NUMBER, 0),), board.geometry.around(0), 0)
    with pytest.raises(InvalidProof, match="number that is not on show"):
        check_proof(TESSERA, board, Grade.EASY, Proof(board.geometry, (step,)))


def test_a_board_survives_being_stored():
    for board in [*tangles(5), *(verified.board for _, verified in TILED.values())]:
        stored = json.loads(json.dumps(shape_record(board)))
        assert restore_board(board.text, None, board.geometry.cells(board.clues), stored) == board
    plain = Board.from_text("*...\n....", Cell(1, 3))
    assert restore_board(plain.text, plain.start, (), shape_record(plain)) == plain


def test_nothing_public_tells_of_a_hidden_blank():
    board = TILED["hexagons"][1].board
    bare = replace(board, blanks=0)
    assert board.blanks & ~board.clues
    assert public_shape(TESSERA, board) == public_shape(TESSERA, bare)
    assert Play(TESSERA, board).view() == Play(TESSERA, bare).view()


def test_a_rectangle_shows_its_rows_and_columns_only_where_the_variant_does():
    board = Board.from_text("*..\n*.*")
    groups = public_shape(VARIANTS["tametsi"], board)["groups"]
    assert [(each["kind"], each["mines"]) for each in groups] == [
        ("line", total) for total in (1, 2, 2, 0, 1)
    ]
    assert public_shape(VARIANTS["noguess"], board)["groups"] == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"mines": 0}, "at least one mine"),
        ({"clues": SMALL.mines}, r"mine at \(1, 2\) is open from the start"),
        ({"blanks": SMALL.mines}, r"mine at \(1, 2\) is blank"),
        ({"clues": SMALL.safe}, "nothing is left to do"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused(change, cause):
    with pytest.raises(InvalidBoard, match=cause):
        replace(SMALL, **change).check()


def test_a_number_that_has_no_symbol_is_refused():
    cells = [Cell(0, col) for col in range(37)]
    shape = Shape({cell: Tile(SQUARE, tuple(cells)) for cell in cells})
    Board(shape, shape.all ^ 3).check()
    with pytest.raises(InvalidBoard, match="counts 36 mines"):
        Board(shape, shape.all ^ 1).check()


def test_each_variant_takes_only_its_own_sort_of_board():
    with pytest.raises(InvalidBoard, match="Tametsi is played on a rectangle"):
        verify(VARIANTS["tametsi"], SMALL)
    with pytest.raises(InvalidBoard, match="has no start cell"):
        verify(TESSERA, replace(SMALL, start=Cell(0, 0)))
    with pytest.raises(InvalidBoard, match=r"12 cells with 2 mines, but .* 30 to 65 cells"):
        admit(TESSERA, SMALL)


def test_a_shallow_board_is_not_admitted():
    board = TILED["hexagons"][1].board
    causes = set()
    for index in indices(board.safe & ~board.blanks):
        try:
            admit(TESSERA, replace(board, clues=board.clues | 1 << index))
        except InvalidBoard as error:
            causes.add(str(error).partition(",")[0])
    assert "A tessera beginner medium board needs 8 stalls" in causes
    with pytest.raises(InvalidBoard, match="is easy, but Tessera is medium or hard"):
        admit(TESSERA, replace(board, clues=board.safe))
