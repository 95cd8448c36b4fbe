import subprocess
import sys
from random import Random

import pytest

from harness.environment import ROOT
from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.solver.ahead import LookAhead
from puzzles.engine.variants import QUICK_KINDS, VARIANTS
from tests.puzzles.engine import reference
from tests.puzzles.engine.pictures import board_of, rows
from tests.puzzles.engine.samples import sample

CLASSIC = VARIANTS["classic"]


def positions(variant, count):
    """Games with some safe cells opened at random, around flags that are right or wrong."""
    random = Random(variant.name)
    while count:
        grid = Grid.of(random.randint(4, 8), random.randint(4, 9))
        mines = lay_mines(grid, grid.rows * grid.cols // random.randint(3, 6), 0, random)
        play = Play(variant, Board(grid, mines))
        for cell in random.sample(grid.cells(grid.all), 2):
            play.apply(Move(Action.FLAG, cell))
        for cell in random.sample(grid.cells(play.board.safe), random.randint(1, 6)):
            play.apply(Move(Action.REVEAL, cell))
        if play.opened and not play.is_over:
            count -= 1
            yield play


def rounds_of_the_reference_solver(play, count):
    """The cells that each round opens. It reads only the counts that are on show."""
    screen = Board(play.geometry, play.board.mines, clues=play.opened)
    plain = reference.Solver(screen, play.variant.line_totals)
    for _ in range(count):
        plain.grade(up_to="medium")
        safe = set(plain.cells - plain.undecided - plain.mines)
        while spread := {
            neighbour
            for cell in safe
            if not plain.around(cell) & plain.mines
            for neighbour in plain.around(cell) - safe
        }:
            safe |= spread
        yield safe - plain.opened
        plain.opened = safe
        plain.undecided -= safe


@pytest.mark.parametrize("name", ["classic", "noguess", "tametsi"])
def test_it_is_exactly_what_two_rounds_of_an_independent_solver_open(name):
    second_rounds = third_rounds = 0
    for play in positions(VARIANTS[name], 80):
        first, second, third = rounds_of_the_reference_solver(play, 3)
        ahead = LookAhead(play.variant, play.board).at(play.opened)
        assert set(play.geometry.cells(ahead)) == first | second
        second_rounds += bool(second)
        third_rounds += bool(third)
    assert second_rounds > 10
    assert third_rounds > 3


def test_flags_change_nothing():
    random = Random(1)
    for play in positions(VARIANTS["tametsi"], 30):
        before = LookAhead(play.variant, play.board).at(play.opened)
        for cell in play.geometry.cells(play.geometry.all & ~play.opened):
            play.apply(Move(random.choice([Action.FLAG, Action.CLEAR]), cell))
        assert LookAhead(play.variant, play.board).at(play.opened) == before


def test_a_coin_flip_is_never_in_it():
    play = Play(CLASSIC, board_of(".... .... **.. .... *..."))
    play.apply(Move(Action.REVEAL, Cell(0, 0)))
    assert play.text == rows("0000 2210 ..10 .310 .100")
    assert LookAhead(CLASSIC, play.board).at(play.opened) == 0


def test_there_is_none_before_the_start_after_a_loss_or_when_ranked_by_time():
    board = board_of(">... .... ...* ....")
    assert LookAhead(VARIANTS["tametsi"], board).at(1)
    assert LookAhead(VARIANTS["tametsi"], board).at(0) == 0
    assert LookAhead(VARIANTS["tametsi"], board).at(1 | board.mines) == 0
    assert LookAhead(VARIANTS["tentaizu"], board).at(1) == 0
    shaped = sample("tessera beginner medium").board
    assert LookAhead(VARIANTS["tessera"], shaped).at(shaped.safe & shaped.safe - 1) == 0


def test_playing_and_looking_ahead_load_no_sat_library():
    script = """if True:
        import sys
        from puzzles.engine import variants
        from puzzles.engine.geometry import grid
        from puzzles.engine.rules import board, moves, play as rules
        from puzzles.engine.solver import ahead
        layout = board.Board.from_text("....\\n....\\n**..\\n....\\n*...")
        play = rules.Play(variants.VARIANTS["tametsi"], layout)
        play.apply(moves.Move(moves.Action.REVEAL, grid.Cell(0, 0)))
        print(bool(ahead.LookAhead(play.variant, layout).at(play.opened)), "pysat" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split() == [
        b"True",
        b"False",
    ]


@pytest.mark.parametrize(
    "kind", [kind for kind in QUICK_KINDS if kind.level.name == "intermediate"], ids=str
)
def test_going_on_from_the_last_position_changes_no_result(kind):
    """Two players share the board, as at a daily, and open safe cells anywhere."""
    random = Random(str(kind))
    board = generate(kind, random).board
    remembering = LookAhead(kind.variant, board)
    screens = [board.geometry.bit(board.start)] * 2
    for _ in range(150):
        player = random.random() < 0.2
        opened = screens[player]
        fresh = LookAhead(kind.variant, board).at(opened)
        assert remembering.at(opened) == fresh
        choices = fresh if fresh and random.random() < 0.9 else board.safe
        screens[player] |= board.geometry.bit(random.choice(board.geometry.cells(choices)))


@pytest.mark.parametrize("name", ["classic", "tametsi"])
def test_it_changes_none_on_dense_boards_either_which_end_on_their_totals(name):
    random, variant = Random(name), VARIANTS[name]
    for _ in range(400):
        grid = Grid.of(random.randint(4, 7), random.randint(4, 8))
        mines = lay_mines(grid, grid.rows * grid.cols // random.randint(3, 5), 0, random)
        board, opened = Board(grid, mines), 0
        remembering = LookAhead(variant, board)
        for cell in random.sample(grid.cells(board.safe), board.safe.bit_count()):
            opened |= grid.bit(cell)
            assert remembering.at(opened) == LookAhead(variant, board).at(opened)
