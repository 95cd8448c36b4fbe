"""ms-toollib is the tool that the community measures with."""

from datetime import UTC, datetime
from random import Random

import ms_toollib
import pytest

from puzzles.engine.geometry.grid import Grid
from puzzles.engine.measures.evf import NoEvf, write_evf
from puzzles.engine.measures.figures import figures_of, islands
from puzzles.engine.measures.metrics import openings
from puzzles.engine.measures.zini import zini
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import VARIANTS

CLASSIC = VARIANTS["classic"]
SIZES = [(8, 8, 10), (9, 9, 10), (16, 16, 40), (16, 30, 99)]
BEGAN = datetime(2030, 5, 6, 12, tzinfo=UTC)


def random_board(random, rows, cols, mines):
    grid = Grid.of(rows, cols)
    return Board(grid, lay_mines(grid, mines, 0, random))


def numbers(board):
    def number(index):
        return -1 if board.mines >> index & 1 else board.number(index)

    grid = board.geometry
    return [
        [number(row * grid.stride + col) for col in range(grid.cols)] for row in range(grid.rows)
    ]


def untidy_game(board, random, desktop_moves):
    """A game with wasted clicks, wrong flags and rash chords, which is won or lost."""
    play, grid = Play(CLASSIC, board), board.geometry
    marks = [Action.FLAG] if desktop_moves else [Action.FLAG, Action.QUESTION, Action.CLEAR]
    moves = []
    while not play.is_over:
        action = Action.REVEAL
        if moves:
            action = random.choice([Action.REVEAL, Action.CHORD, Action.CHORD, *marks])
        cell = random.choice(grid.cells(grid.all))
        shut = grid.cells(board.safe & ~play.opened)
        if action is Action.REVEAL and (not moves or random.random() < 0.99):
            cell = random.choice(shut)
        elif action is Action.FLAG and random.random() < 0.9:
            cell = random.choice(grid.cells(board.mines))
        if action is Action.FLAG and desktop_moves and grid.bit(cell) & play.flags:
            action = Action.CLEAR
        if action is Action.REVEAL and grid.bit(cell) & play.flags and random.random() < 0.5:
            action = Action.CLEAR
        # It ignores a chord on a zero, and counts an opening that flags once split as solved early.
        if action is not Action.REVEAL and desktop_moves and grid.bit(cell) & board.zeros:
            continue
        moves.append(Move(action, cell, 130 * len(moves)))
        play.apply(moves[-1])
    return play, moves


def read_back(board, moves, time_ms):
    file = write_evf(Play(CLASSIC, board), moves, time_ms, "Zoë", BEGAN)
    video = ms_toollib.EvfVideo(raw_data=list(file))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return video


def test_openings_islands_and_zini_agree_on_a_thousand_boards():
    random = Random(0)
    for number in range(1000):
        rows, cols = random.randint(4, 16), random.randint(4, 16)
        size = rows, cols, random.randint(1, rows * cols // 2)
        board = random_board(random, *(random.choice(SIZES) if number % 2 else size))
        theirs = ms_toollib.Board(numbers(board))
        ours = len(list(openings(board))), islands(board), zini(board)
        assert ours == (theirs.op, theirs.isl, theirs.zini), board.text


@pytest.mark.parametrize("size", SIZES[:3], ids=str)
def test_a_replay_has_the_same_figures_there(size):
    random = Random(1)
    outcomes = set()
    for _ in range(15):
        board = random_board(random, *size)
        play, moves = untidy_game(board, random, desktop_moves=True)
        time_ms = moves[-1].at_ms + random.choice([40, 300, 70_000])
        ours = figures_of(Play(CLASSIC, board), moves, time_ms)
        video = read_back(board, moves, time_ms)
        outcomes.add(play.status)
        assert (video.board, video.player_identifier) == (numbers(board), "Zoë")
        assert (video.rtime_ms, video.is_completed) == (time_ms, play.status == "won")
        assert video.start_time == BEGAN.timestamp() * 1e6
        assert (video.left, video.right, video.double) == (ours.reveals, ours.flags, ours.chords)
        assert video.cl - video.ce == ours.wasted
        theirs = video.ioe, video.thrp, video.corr, video.rqp, video.stnb
        assert theirs == pytest.approx(
            (ours.ioe, ours.throughput, ours.correctness, ours.rqp or 0, ours.stnb or 0)
        )
        assert 1000 * video.etime == pytest.approx(ours.estimated_ms or 0, abs=1)
    assert outcomes == {"won", "lost"}


def test_moves_that_desktop_programs_lack_still_leave_the_same_position_there():
    random = Random(2)
    for _ in range(60):
        board = random_board(random, 7, 9, 6)
        play, moves = untidy_game(board, random, desktop_moves=False)
        video = read_back(board, moves, moves[-1].at_ms + 1)
        shown = {
            (row, col)
            for row, line in enumerate(video.game_board)
            for col, value in enumerate(line)
            if value <= 8
        }
        assert shown == set(board.geometry.cells(play.opened & board.safe))


def test_a_game_that_the_format_cannot_hold_is_refused():
    board = random_board(Random(0), 7, 7, 10)
    with pytest.raises(NoEvf, match="over 49 days"):
        write_evf(Play(CLASSIC, board), [], 2**32, "", BEGAN)
    with pytest.raises(NoEvf, match="every cell shut"):
        write_evf(Play(VARIANTS["tentaizu"], board), [], 1, "", BEGAN)
